const $bind = (target, ...rest) => Function.prototype.bind.call(target, ...rest);
const $collect = (collection, { prototype: { set, add } }, entries) => {
  for (const entry of entries) set ? set.apply(collection, entry) : add.call(collection, entry);
  return collection;
};
const $fulfilled = (value) => new Promise((resolve) => resolve(value));

const value$ = {};
const value$2 = new Map();
const value$3 = new Proxy(value$2, {});
const value$4 = {
  bound: undefined,
};
const value$5 = $fulfilled(value$4);
const bound$ = $bind(Array.of, null, value$3, value$5);
Object.setPrototypeOf(value$, value$3);
$collect(value$2, Map, [
  [value$4, 1],
  ["b", 2],
  [bound$, value$],
  ["last", 3],
]);
Object.defineProperties(bound$, {
  length: { value: 0, writable: false, enumerable: false, configurable: true },
  name: { value: "bound of", writable: false, enumerable: false, configurable: true },
});
value$4.bound = bound$;
Object.freeze(value$4);
export default value$4;
