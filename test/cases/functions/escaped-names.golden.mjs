const escaped_names_mjs$ = {
  scope: ({ $parent }) => ({
    A: ($parent2) => class A extends $parent2 { static m() { return \u0024parent; } },
  }),
};

const A$ = escaped_names_mjs$.scope({
  $parent: "mine",
}).A(null);
const prototype$ = A$.prototype;
Object.setPrototypeOf(prototype$, Object.prototype);
Object.setPrototypeOf(A$, Object);
export default A$;
