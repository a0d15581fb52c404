const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

export default [
  Object(-0),
  $define(Object("ab"), {
    "5": "x",
    extra: 1,
  }),
  Object(false),
  Object(1n),
  Object(Symbol.for("boxed")),
];
