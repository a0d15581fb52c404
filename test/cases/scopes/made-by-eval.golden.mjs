const made_by_eval_cjs$ = {
  makeScope: (added, n) => ({
    link_added: { read: () => added, get value() { return added; }, set value($value) { added = $value; } },
    link_n: { read: () => n, get value() { return n; }, set value($value) { n = $value; } },
    anonymous: (0, () => [n, added]),
  }),
};

const [eval$, eval$2] = (0, eval)(`[
  {
  scope: ({ added, n, own }) => ({
    anonymous: (0, () => [n.value++, own++, added.value++]),
  }),
},
  {
  scope: ({ added, n, own }) => ({
    anonymous: (0, () => [n.value++, own++, added.value++]),
  }),
},
]`);

const makeScope$ = made_by_eval_cjs$.makeScope(5, 0);
const makeScope$2 = made_by_eval_cjs$.makeScope(5, 0);
export default [
  [
    eval$.scope({
      added: makeScope$.link_added,
      n: makeScope$.link_n,
      own: 0,
    }).anonymous,
    makeScope$.anonymous,
  ],
  [
    eval$2.scope({
      added: makeScope$2.link_added,
      n: makeScope$2.link_n,
      own: 0,
    }).anonymous,
    makeScope$2.anonymous,
  ],
];
