const log = [];
const spy = (target) => new Proxy(target, { get: (_, key) => void log.push(key) });
const results = [{}, {}, spy(spy({})), Object.create(spy({}))];
const promises = results.map((result) => Promise.resolve(result));
results[0].then = (resolve) => resolve("unwrapped");
Object.defineProperty(results[1], "then", { get: () => void log.push("getter"), configurable: true });
log.length = 0;
export const value = { log, results, promises };

export const observe = async ({ log, results, promises }) => {
  const seen = [];
  for (const [index, promise] of promises.entries()) await promise.then((result) => void seen.push(result === results[index]));
  return [[...log], seen, results.map((result) => Reflect.ownKeys(result)), results[2].probe, log];
};
