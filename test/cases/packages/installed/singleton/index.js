let instance;
exports.get = () => (instance ??= { level: "info" });
