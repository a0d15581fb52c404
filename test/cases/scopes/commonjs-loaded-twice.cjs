const load = () => (delete require.cache[require.resolve("./modules/reloaded.cjs")], require("./modules/reloaded.cjs"));
const [first, second] = [load(), load()];
exports.value = [first.up, second.read, first.read];

exports.observe = ([up, other, own]) => [up(), other(), own()];
exports.textVaries = "Some versions of V8 compile the same source only once.";
