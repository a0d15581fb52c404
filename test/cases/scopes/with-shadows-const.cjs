const fixed = 1;
exports.value = (object) => { with (object) { fixed = 2; } return [object, fixed]; };

exports.observe = (write, attempt) => [attempt(() => write({ fixed: 0 })), attempt(() => write({}))];
