const prototypes = new WeakMap();
class Shape { area() {} }
const tagOf = (strings) => strings;
const site = () => tagOf`x`;
prototypes.set(Shape.prototype, "prototype").set(Shape.prototype.area, "method").set(site(), "template").set(Symbol.iterator, "symbol");
export const value = () => [new Shape().__proto__, new Shape().area, site(), Symbol.iterator].map((key) => prototypes.get(key));

export const observe = (read) => read();
