function make() { let n = 0; eval("var added = 5"); return [eval("let own = 0; () => [n++, own++, added++]"), () => [n, added]]; }
exports.value = [make(), make()];

exports.observe = ([[a, readA], [b, readB]]) => [a(), a(), readA(), b(), readB()];
exports.textVaries = "Some versions of V8 compile the same source only once.";
