class Outer {
  static #total = 1;
  static Inner = class { static add(outer) { return ++outer.#total; } };
}
Outer.Inner.add(Outer);
export const value = Outer;

export const observe = (Outer) => Outer.Inner.add(Outer);
