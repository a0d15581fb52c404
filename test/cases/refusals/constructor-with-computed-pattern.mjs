const key = () => "x";
class A { #x; constructor({ [key()]: x }) { this.#x = x; } get x() { return this.#x; } }
export const value = { instance: new A({ x: 1 }) };

export const refusal = { code: "unsupported", path: ["value", ".instance"] };
