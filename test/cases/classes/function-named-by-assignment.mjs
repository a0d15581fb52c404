let handler;
const made = (handler = function () {});
class A { static #f = () => {}; #g = class {}; static f = () => A.#f; g() { return this.#g; } }
export const value = [made, () => (handler = () => {}).name, A, new A()];

export const observe = ([made, assign, A, a]) => [made.name, assign(), A.f().name, a.g().name, new A().g().name];
