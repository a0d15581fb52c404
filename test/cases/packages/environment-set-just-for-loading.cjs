process.env.CASE_MODE = "special";
const { mode } = require("by-environment");
delete process.env.CASE_MODE;
exports.value = mode;

exports.observe = (mode) => mode();
