exports.double = (n) => n * 2;
exports.Point = class Point { constructor(x) { this.x = x; } };
