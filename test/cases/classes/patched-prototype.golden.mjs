const $remove = (target, ...keys) => {
  for (const key of keys) delete target[key];
  return target;
};

const patched_prototype_mjs$ = {
  A: class A { kept() { return 1; }    set half(_) {}  },
  scope: ({ old }) => ({
    replaced: (0, function () { return `new ${old.call(this)}`; }),
  }),
  replaced() { return "old"; },
  get: () => 2,
};

const A$ = patched_prototype_mjs$.A;
const prototype$ = A$.prototype;
const half$ = Object.getOwnPropertyDescriptor(prototype$, "half").set;
Object.defineProperties($remove(prototype$, "half"), {
  constructor: { value: Array, writable: true, enumerable: false, configurable: true },
  replaced: { value: patched_prototype_mjs$.scope({
    old: patched_prototype_mjs$.replaced,
  }).replaced, writable: true, enumerable: false, configurable: true },
  half: { get: patched_prototype_mjs$.get, set: half$, enumerable: false, configurable: true },
});
export default A$;
