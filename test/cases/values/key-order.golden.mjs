const item$ = {
  "1": "one",
  "2": "two",
  b: 1,
  a: undefined,
  "4294967295": 0,
  z: 0,
  [Symbol.for("s")]: 3,
};
item$.a = item$;
export default [
  item$,
  {
    a: 1,
    ["__proto__"]: {
      polluted: true,
    },
    constructor: 2,
  },
];
