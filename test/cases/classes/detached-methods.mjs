class Base { static kind() { return "base"; } name() { return "base"; } }
class Derived extends Base { static #count = 3; static kind() { return super.kind() + Derived.#count++; } name() { return super.name() + this.suffix; } get size() { return super.name().length; } }
export const value = [Derived.kind, Derived.prototype.name, Derived.prototype.__lookupGetter__("size")];

export const observe = ([kind, name, size]) => [kind(), kind(), name.call({ suffix: "!" }), size.call({}), kind.name, size.name];
