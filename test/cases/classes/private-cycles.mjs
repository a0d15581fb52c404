class Link { static #first; #next; constructor() { Link.#first ??= this; } join(next) { this.#next = next; return this; } get next() { return this.#next; } static get first() { return Link.#first; } }
const [a, b] = [new Link(), new Link()];
export const value = Object.freeze(a.join(b.join(new Map([[a, b]]))));

export const observe = (a) => [a.next.next.get(a) === a.next, a.constructor.first === a, Object.isFrozen(a)];
