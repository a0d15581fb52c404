class A { #v = 1; get v() { return this.#v; } set v(x) { this.#v = x; } static get #s() { return outer++; } static s() { return A.#s; } }
let outer = 0;
const { get, set } = Object.getOwnPropertyDescriptor(A.prototype, "v");
Object.defineProperty(A.prototype, "v", { get: set, set: get });
export const value = [new A(), get, set];

export const observe = ([a, get, set]) => [set.call(a, 4), get.call(a), a.v, get.call(a), a.constructor.s(), a.constructor.s()];
