const { readFileSync } = require("node:fs");
exports.read = () => readFileSync(`${__dirname}/data.txt`, "utf8");
