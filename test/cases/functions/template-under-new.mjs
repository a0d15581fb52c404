let held;
const tag = (strings) => {
  held ??= strings;
  return function (extra) { this.seen = [held === strings, extra]; };
};
const make = () => new tag`site`(1).seen;
make();
const imitation = Object.freeze(Object.defineProperty(["other"], "raw", { value: Object.freeze(["other"]) }));
export const value = [make, () => ((strings) => strings)`other` === imitation];

export const observe = (functions) => functions.map((each) => each());
