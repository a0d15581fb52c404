class A { #a = 1; static read(object) { return object.#a; } }
class B { #b = 2; static read(object) { return object.#b; } }
export const value = [A, B, Object.setPrototypeOf(new A(), B.prototype)];

export const observe = ([A, B, object], attempt) => [A.read(object), attempt(() => B.read(object)), object instanceof B];
