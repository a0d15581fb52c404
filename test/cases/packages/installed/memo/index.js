const cache = new Map();
exports.square = (n) => { if (!cache.has(n)) cache.set(n, n * n); return cache.get(n); };
