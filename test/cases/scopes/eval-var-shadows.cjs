var name = "outer";
function make(code) { eval(code); return [() => name, () => delete name]; }
exports.value = [make("var name = 'inner'"), make("")];

exports.observe = ([[shadowed, remove], [plain, keep]]) => [shadowed(), plain(), remove(), shadowed(), keep(), plain()];
