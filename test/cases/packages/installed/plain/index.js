const brand = Symbol("brand");
class Point { constructor(x) { this.x = x; this[brand] = true; } }
module.exports = { Point, isPoint: (value) => value[brand] === true, nested: { double: (n) => n * 2 } };
