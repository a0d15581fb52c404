const cycle_b_mjs$ = {
  scope: () => {
    var a;
    var calls;
    return {
      set_a($value) { a = $value; },
      set_calls($value) { calls = $value; },
      b: (n) => [calls.read(), a(n)],
    };
  },
};

const cycle_a_mjs$ = {
  scope: ({ calls }) => {
    var b;
    return {
      set_b($value) { b = $value; },
      link_calls: { read: () => calls, get value() { return calls; }, set value($value) { calls = $value; } },
      a: function a(n) { calls++; return n ? b(n - 1) : calls; },
    };
  },
};

const cycle_b_mjs_scope$ = cycle_b_mjs$.scope();
const cycle_a_mjs_scope$ = cycle_a_mjs$.scope({
  calls: 0,
});
const a$ = cycle_a_mjs_scope$.a;
cycle_b_mjs_scope$.set_calls(cycle_a_mjs_scope$.link_calls);
cycle_b_mjs_scope$.set_a(a$);
cycle_a_mjs_scope$.set_b(cycle_b_mjs_scope$.b);
export default a$;
