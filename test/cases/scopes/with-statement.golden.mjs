const [with_statement_cjs$] = (0, eval)(`[
  {
  scope: ({ fallback, hidden }) => {
    var scope;
    return {
      set_scope($value) { scope = $value; },
      who() { return this === scope; },
      scope: ($with) => { with ($with) return {
        anonymous: (0, () => [a++, fallback, hidden, who()]),
      }; },
    };
  },
},
]`);

const scope$ = with_statement_cjs$.scope({
  fallback: "outer",
  hidden: "outer",
});
const who$ = scope$.who;
const item$ = {
  a: 1,
  hidden: "inner",
  who: who$,
  [Symbol.unscopables]: {
    hidden: true,
  },
};
scope$.set_scope(item$);
export default [
  item$,
  scope$.scope(item$).anonymous,
];
