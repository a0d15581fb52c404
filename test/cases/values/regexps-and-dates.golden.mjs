const $define = (target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));

const item$ = [
  1,
  2,
];
export default [
  Object.defineProperties(new RegExp("(?<a>\\/)\\n", "dgy"), {
    lastIndex: { value: 3, writable: true, enumerable: false, configurable: false },
  }),
  new RegExp("(?:)", ""),
  new RegExp("\\n\\u2028\\/", ""),
  new RegExp("[\\p{L}--a]", "v"),
  new Date(0),
  new Date(NaN),
  $define(new Date(8640000000000000), {
    zone: "UTC",
  }),
  $define([
    "b",
    "b",
  ], {
    index: 1,
    input: "abc",
    groups: {
      __proto__: null,
      x: "b",
    },
    indices: $define([
      [
        1,
        2,
      ],
      item$,
    ], {
      groups: {
        __proto__: null,
        x: item$,
      },
    }),
  }),
];
