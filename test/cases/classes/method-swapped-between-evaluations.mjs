const define = (id, Parent) => class extends Parent { #x = id; read() { return [id, this.#x, super.who()]; } plain() { return id; } };
const [A, B] = [define("a", class { who() { return 1; } }), define("b", class { who() { return 2; } })];
[A.prototype.read, B.prototype.read] = [B.prototype.read, A.prototype.read];
A.prototype.plain = B.prototype.plain;
export const value = [new A(), new B()];

export const observe = ([a, b], attempt) => [attempt(() => a.read()), a.read.call(b), b.read.call(a), a.plain(), a.plain === b.plain];
