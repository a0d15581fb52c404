const $advance = (collection, method, count) => {
  const iterator = method.call(collection);
  while (count-- > 0) iterator.next();
  return iterator;
};

const map$ = new Map([
  ["b", 2],
  ["c", 3],
]);
const item$ = $advance(map$, Map.prototype.entries, 0);
const item$2 = $advance(map$, Map.prototype.values, 2);
export default {
  map: map$,
  iterators: [
    item$,
    $advance(new Map(), Map.prototype.values, 1),
    item$2,
    $advance(new Set([
      1,
      2,
    ]), Set.prototype.entries, 0),
  ],
};
