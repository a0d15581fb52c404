const shared_counter_mjs$ = {
  counterScope: (count) => ({
    up: () => ++count,
    read: () => count,
  }),
};

const inner_scope$ = shared_counter_mjs$.counterScope(0);
const inner_scope$2 = shared_counter_mjs$.counterScope(0);
export default [
  {
    up: inner_scope$.up,
    read: inner_scope$.read,
  },
  {
    up: inner_scope$2.up,
    read: inner_scope$2.read,
  },
];
