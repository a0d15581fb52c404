exports.options = { a: 1 };
exports.write = () => Reflect.set(exports.options, "a", 2);
