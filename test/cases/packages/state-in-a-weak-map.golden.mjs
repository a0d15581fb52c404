const $collect = (collection, { prototype: { set, add } }, entries) => {
  for (const entry of entries) set ? set.apply(collection, entry) : add.call(collection, entry);
  return collection;
};

const index_js$ = {
  scope: ({ state }) => ({
    Box: class Box { constructor(held) { state.set(this, held); } get held() { return state.get(this); } },
  }),
};

const state$ = new WeakMap();
const scope$ = index_js$.scope({
  state: state$,
});
const Box$ = scope$.Box;
const value$ = Box$.prototype;
const value$2 = {
  __proto__: value$,
};
$collect(state$, WeakMap, [
  [value$2, "kept"],
]);
export default value$2;
