const { inherits } = require("node:util");
function Shape(sides) { this.sides = sides; }
Shape.prototype.describe = function () { return this.sides + " sides"; };
function Square() { Shape.call(this, 4); }
inherits(Square, Shape);
exports.value = new Square();

exports.observe = (square) => [square, new square.constructor().describe()];
