const helpers = new Map();
exports.helper = (name, fn) => { if (fn && !helpers.has(name)) helpers.set(name, fn); return helpers.get(name); };
