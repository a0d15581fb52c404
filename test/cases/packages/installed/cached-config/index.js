const cache = {};
exports.load = (name) => cache[name] || (cache[name] = { name, enabled: false });
