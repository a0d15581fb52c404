class Observed { #n = 1; constructor() { return new Proxy(this, { get: (target) => target.#n++ }); } }
class Outer extends Observed { #m = 5; static read(object) { return object.#m; } }
export const value = [new Outer(), Outer];

export const observe = ([proxy, Outer]) => [proxy.a, proxy.b, Outer.read(proxy)];
