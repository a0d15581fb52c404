exports.plugins = [];
exports.run = () => exports.plugins.map((plugin) => plugin());
