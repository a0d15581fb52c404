exports.value = () => { try { return require("not-installed"); } catch (error) { return error.code; } };

exports.observe = (read) => read();
