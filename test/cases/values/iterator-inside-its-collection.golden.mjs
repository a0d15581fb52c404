const $advance = (collection, method, count, ...passed) => {
  const { has, set, add } = ([Set.prototype.values, Set.prototype.entries].includes(method) ? Set : Map).prototype;
  for (const key of passed) if (!has.call(collection, key)) (set ?? add).call(collection, key);
  const iterator = method.call(collection);
  while (count-- > 0) iterator.next();
  return iterator;
};

const value$ = {
  name: "a",
  pool: undefined,
};
const value$2 = {
  name: "b",
  pool: undefined,
};
const value$3 = {
  name: "c",
  pool: undefined,
};
const members$ = new Map([
  ["a", value$],
  ["b", value$2],
  ["c", value$3],
]);
const waiting$ = new Set([
  value$,
  value$2,
  value$3,
]);
const item$ = $advance(members$, Map.prototype.entries, 1, "a");
const item$2 = $advance(waiting$, Set.prototype.values, 1, value$);
const turns$ = [
  item$,
  item$2,
];
const value$4 = {
  members: members$,
  waiting: waiting$,
  turns: turns$,
};
value$.pool = value$4;
value$2.pool = value$4;
value$3.pool = value$4;
export default value$4;
