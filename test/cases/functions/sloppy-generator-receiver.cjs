function* read() { yield typeof this; yield arguments.length; }
exports.value = [read(1, 2), read.call(5)];

exports.observe = (generators) => generators.map((each) => [...each]);
