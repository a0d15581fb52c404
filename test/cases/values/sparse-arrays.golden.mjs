const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const item$ = Object.assign([
  1,
], { length: 4000000001 });
$define(item$, {
  "4000000000": item$,
  "4294967295": "no index",
});
export default [
  $define(Object.assign([], { length: 6 }), {
    "2": 1,
    "4": undefined,
  }),
  Object.assign([], { length: 5 }),
  item$,
  $define([
    1,
    2,
  ], {
    label: "x",
    "-1": 0,
  }),
  Object.defineProperties([
    1,
  ], {
    length: { value: 1, writable: false, enumerable: false, configurable: false },
  }),
];
