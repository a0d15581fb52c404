var name = "outer";
function make(code) { eval(code); return [() => name, () => delete name]; }
exports.value = [make("var name = 'inner'"), make("")];

exports.observe = ([[shadowed, remove], [plain]]) => [shadowed(), plain(), remove(), shadowed()];
