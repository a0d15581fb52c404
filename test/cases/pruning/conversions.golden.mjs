const conversions_mjs$ = {
  scope: ({ money, label, kind, range }) => ({
    value: () => { const [first] = range; return [money == 5, -money, `${label}`, { a: 1 }[label], 1 instanceof kind, first]; },
  }),
  valueOf() { return this.cents; },
  toString() { return this.text; },
  anonymous2: ({ "[Symbol.hasInstance]": () => true })["[Symbol.hasInstance]"],
  anonymous: ({ *"[Symbol.iterator]"() { yield 1; } })["[Symbol.iterator]"],
};

export default conversions_mjs$.scope({
  money: {
    cents: 5,
    valueOf: conversions_mjs$.valueOf,
  },
  label: {
    text: "a",
    toString: conversions_mjs$.toString,
  },
  kind: {
    [Symbol.hasInstance]: conversions_mjs$.anonymous2,
  },
  range: {
    [Symbol.iterator]: conversions_mjs$.anonymous,
  },
}).value;
