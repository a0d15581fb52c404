const $fulfilled = (value) => new Promise((resolve) => resolve(value));
const $fulfilledUnseen = (value, holder, key, ...rest) => {
  if (!holder) return $fulfilled(value);
  const before = Object.getOwnPropertyDescriptor(holder, key);
  Object.defineProperty(holder, key, { value: undefined, configurable: true });
  const promise = $fulfilledUnseen(value, ...rest);
  if (before) Object.defineProperty(holder, key, before);
  else delete holder[key];
  return promise;
};

const promise_asks_nothing_at_load_mjs$ = {
  scope: ({ log }) => ({
    get2: () => ({ get: (_, key) => void log.push(key) }).get,
    get: () => void log.push("getter"),
  }),
  then: (0, (resolve) => resolve("unwrapped")),
};

const log$ = [];
const item$ = {
  then: promise_asks_nothing_at_load_mjs$.then,
};
const promise_asks_nothing_at_load_mjs_scope$ = promise_asks_nothing_at_load_mjs$.scope({
  log: log$,
});
const item$2 = Object.defineProperties({}, {
  then: { get: promise_asks_nothing_at_load_mjs_scope$.get, set: undefined, enumerable: false, configurable: true },
});
const value$ = {
  get: promise_asks_nothing_at_load_mjs_scope$.get2(),
};
const value$2 = {
  get: promise_asks_nothing_at_load_mjs_scope$.get2(),
};
const item$3 = new Proxy(new Proxy({}, value$), value$2);
const item$4 = {
  __proto__: new Proxy({}, {
    get: promise_asks_nothing_at_load_mjs_scope$.get2(),
  }),
};
export default {
  log: log$,
  results: [
    item$,
    item$2,
    item$3,
    item$4,
  ],
  promises: [
    $fulfilledUnseen(item$, item$, "then"),
    $fulfilledUnseen(item$2, item$2, "then"),
    $fulfilledUnseen(item$3, value$2, "get", value$, "get"),
    $fulfilledUnseen(item$4, item$4, "then"),
  ],
};
