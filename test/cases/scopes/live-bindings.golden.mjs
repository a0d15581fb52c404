const counter_mjs$ = {
  scope: ({ count }) => {
    let swap = function () { swap = function () { return [typeof this]; }; };
    return {
      link_count: { read: () => count, get value() { return count; }, set value($value) { count = $value; } },
      link_swap: { read: () => swap, get value() { return swap; }, set value($value) { swap = $value; } },
      up: () => ++count,
    };
  },
};

const live_bindings_mjs$ = {
  scope: ({ first, count, swap, total }) => ({
    anonymous: (0, () => [count.read(), total.read(), first.read(), { count: count.read() }]),
    anonymous2: (0, () => { new function () { return { get value() { return count.read(); }, set value(_) { const _0 = 0; _0 = 0; } }; }().value = 1; }),
    anonymous3: (0, () => swap.read()()),
  }),
};

const counter_mjs_scope$ = counter_mjs$.scope({
  count: 0,
});
const value$ = counter_mjs_scope$.link_count;
const live_bindings_mjs_scope$ = live_bindings_mjs$.scope({
  first: value$,
  count: value$,
  swap: counter_mjs_scope$.link_swap,
  total: value$,
});
export default [
  counter_mjs_scope$.up,
  live_bindings_mjs_scope$.anonymous,
  live_bindings_mjs_scope$.anonymous2,
  live_bindings_mjs_scope$.anonymous3,
];
