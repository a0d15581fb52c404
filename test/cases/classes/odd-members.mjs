class Odd {
  a = 1
  static b = 2
  ;["c"]() {}
  get
  *d() {}
  static name() { return "method"; }
  static length = "field"
  static async
  e() {}
  twice() { return 1; }
  twice() { return 2; }
  ["constructor"]() { return "computed"; }
  __proto__() {}
  "#quoted" = 1
  #quoted = 2
  read() { return this.#quoted } // trailing
}
export const value = [Odd, new Odd()];

export const observe = ([Odd, odd]) => [Odd, odd, new Odd(), odd.twice(), odd.read(), odd.constructor()];
