exports.describe = () => require("backend").read();
