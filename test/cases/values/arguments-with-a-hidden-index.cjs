function collect() { return arguments; }
const held = Object.defineProperty(collect(1, 2), 0, { enumerable: false, writable: false });
exports.value = () => held;

exports.observe = (read) => Object.getOwnPropertyDescriptor(read(), 0);
