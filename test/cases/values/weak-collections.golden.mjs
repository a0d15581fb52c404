const $pinned = new WeakMap();
const $weakRef = (target) => {
  const ref = new WeakRef(target);
  $pinned.set(ref, target);
  return ref;
};

const key$ = {};
const value$ = {};
export default {
  key: key$,
  map: new WeakMap([
    [key$, value$],
    [Array, "built-in"],
    [value$, "end"],
  ]),
  set: new WeakSet([
    key$,
  ]),
  ref: $weakRef(key$),
};
