exports.value = () => require("./modules/never-loaded.cjs");

exports.refusal = { code: "unresolved-module" };
