const cache = new Map();
exports.intern = (name) => { if (!cache.has(name)) cache.set(name, { name }); return cache.get(name); };
