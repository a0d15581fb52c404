const key = {};
const map = new Map([[key, 1], ["b", 2]]);
const proxy = new Proxy(map, {});
key.bound = Array.of.bind(null, proxy, Promise.resolve(key));
map.set(key.bound, Object.create(proxy)).set("last", 3);
export const value = Object.freeze(key);

export const observe = async (key) => { const [proxy, promise] = key.bound(); return [key, (await promise) === key, Object.keys(proxy)]; };
