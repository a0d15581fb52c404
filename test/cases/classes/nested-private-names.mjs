class Outer { #x = "outer"; #y = "y"; inner() { const outer = this; return new (class { #x = "inner"; read() { return [this.#x, outer.#y]; } })(); } }
export const value = new Outer().inner();

export const observe = (inner) => inner.read();
