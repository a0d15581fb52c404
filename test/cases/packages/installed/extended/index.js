exports.extras = [];
exports.list = () => [...exports.extras];
