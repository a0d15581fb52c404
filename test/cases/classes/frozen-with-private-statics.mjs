class Registry { static #items = [Registry]; #id = 1; static items() { return this.#items; } id() { return this.#id; } }
class Sub extends Registry { #more = 2; more() { return this.#more; } }
for (const each of [Registry, Sub, Registry.prototype, Sub.prototype]) Object.freeze(each);
export const value = Object.freeze(new Sub());

export const observe = (sub, attempt) => [sub, sub.id(), sub.more(), attempt(() => sub.constructor.items()), Object.getPrototypeOf(sub.constructor).items()];
