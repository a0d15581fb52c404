class Cache { #timer = setInterval(() => {}, 1e6).unref(); stop() { clearInterval(this.#timer); } }
export const value = new Map([["cache", new Cache()]]);

export const refusal = { code: "unserializable", path: ["value", '.get("cache")', ".#timer"] };
