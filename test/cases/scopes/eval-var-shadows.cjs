var name = "outer";
function make(code) { eval(code); return [() => name]; }
exports.value = [make("var name = 'inner'"), make("")];

exports.observe = ([[shadowed], [plain]]) => [shadowed(), plain()];
