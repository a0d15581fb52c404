const { double } = require("simple");
exports.quadruple = (n) => double(double(n));
