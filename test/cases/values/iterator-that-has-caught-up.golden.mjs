const $advance = (collection, method, count, ...passed) => {
  const { has, set, add } = ([Set.prototype.values, Set.prototype.entries].includes(method) ? Set : Map).prototype;
  for (const key of passed) if (!has.call(collection, key)) (set ?? add).call(collection, key);
  const iterator = method.call(collection);
  while (count-- > 0) iterator.next();
  return iterator;
};

const queue$ = new Set([
  1,
]);
const item$ = $advance(queue$, Set.prototype.values, 1);
const index$ = new Map();
const item$2 = $advance(index$, Map.prototype.keys, 0);
const item$3 = $advance(index$, Map.prototype.values, 0);
const value$ = {
  map: undefined,
};
const map$ = new Map([
  ["self", value$],
]);
value$.map = map$;
export default {
  iterators: [
    item$,
    item$2,
    item$3,
  ],
  queue: queue$,
  index: index$,
  behind: $advance(map$, Map.prototype.values, 0),
};
