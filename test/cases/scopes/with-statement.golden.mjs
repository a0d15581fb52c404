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

const with_statement_cjs_scope$ = with_statement_cjs$.scope({
  fallback: "outer",
  hidden: "outer",
});
const item$ = {
  a: 1,
  hidden: "inner",
  who: with_statement_cjs_scope$.who,
  [Symbol.unscopables]: {
    hidden: true,
  },
};
with_statement_cjs_scope$.set_scope(item$);
export default [
  item$,
  with_statement_cjs_scope$.scope(item$).anonymous,
];
