const startedAt = Date.now() + Math.random();
exports.options = { timeout: startedAt, retries: 1 };
exports.timeout = () => exports.options.timeout;
