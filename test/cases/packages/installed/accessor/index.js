let level = "info";
exports.level = (next) => (next === undefined ? level : (level = next));
