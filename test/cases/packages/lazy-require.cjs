const assert = require("node:assert/strict");
exports.value = () => [require("lazy").answer, require("node:path").posix.join("a", "b"), typeof require.resolve];

exports.observe = (read) => read();
exports.checkResult = ({ imports }) => assert.ok(imports.some(({ name }) => name === "lazy"));
