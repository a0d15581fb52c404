const index_js$ = {
  scope: ({ count }) => ({
    link_count: { read: () => count, get value() { return count; }, set value($value) { count = $value; } },
    up: () => ++count,
  }),
};

const live_binding_mjs$ = {
  scope: ({ count, up }) => ({
    value: () => [up(), count.read()],
  }),
};

const index_js_scope$ = index_js$.scope({
  count: 0,
});
export default live_binding_mjs$.scope({
  count: index_js_scope$.link_count,
  up: index_js_scope$.up,
}).value;
