const shared_counter_mjs$ = {
  counterScope: (count) => ({
    up: () => ++count,
    read: () => count,
  }),
};

const counterScope$ = shared_counter_mjs$.counterScope(0);
const counterScope$2 = shared_counter_mjs$.counterScope(0);
export default [
  {
    up: counterScope$.up,
    read: counterScope$.read,
  },
  {
    up: counterScope$2.up,
    read: counterScope$2.read,
  },
];
