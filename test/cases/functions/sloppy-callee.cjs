exports.value = function (n) { return n ? n * arguments.callee(n - 1) : 1; };

exports.observe = (factorial) => factorial(4);
