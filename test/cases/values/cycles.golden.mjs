const $collect = (collection, { prototype: { set, add } }, entries) => {
  for (const entry of entries) set ? set.apply(collection, entry) : add.call(collection, entry);
  return collection;
};

const list$ = [
  undefined,
];
const index$ = new Map();
const members$ = new Set();
const ring$ = {
  name: "ring",
  ring: undefined,
  list: list$,
  index: index$,
  members: members$,
};
list$[0] = ring$;
$collect(index$, Map, [
  [ring$, list$],
  [index$, index$],
]);
$collect(members$, Set, [
  index$,
  ring$,
]);
ring$.ring = ring$;
export default Object.freeze({
  ring: ring$,
  again: ring$,
});
