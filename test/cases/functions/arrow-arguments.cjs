function mapped(a) { return { read: () => [a, arguments[0], arguments.length], viaName: (x) => { a = x; }, viaIndex: (x) => { arguments[0] = x; } }; }
exports.value = mapped(1, 2);

exports.observe = ({ read, viaName, viaIndex }) => [read(), viaName(5), read(), viaIndex(6), read()];
