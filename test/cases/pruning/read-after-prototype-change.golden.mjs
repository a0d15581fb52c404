const read_after_prototype_change_mjs$ = {
  scope: ({ child, list, holder }) => ({
    value: async () => [child.total, list.join(), await holder.thenable],
  }),
  total: ({ "get total"() { return this.a + this.b; } })["get total"],
  then(resolve) { resolve(this.result); },
};

export default read_after_prototype_change_mjs$.scope({
  child: {
    __proto__: Object.defineProperties({}, {
      total: { get: read_after_prototype_change_mjs$.total, set: undefined, enumerable: true, configurable: true },
    }),
    a: 1,
    b: 2,
  },
  list: {
    "0": "a",
    "1": "b",
    length: 2,
    join: Array.prototype.join,
  },
  holder: {
    thenable: {
      result: 1,
      then: read_after_prototype_change_mjs$.then,
    },
  },
}).value;
