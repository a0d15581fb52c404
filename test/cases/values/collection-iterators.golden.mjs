const $advance = (collection, method, count, ...passed) => {
  const { has, set, add } = ([Set.prototype.values, Set.prototype.entries].includes(method) ? Set : Map).prototype;
  for (const key of passed) if (!has.call(collection, key)) (set ?? add).call(collection, key);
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
