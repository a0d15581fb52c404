exports.value = require("watcher").watch({});

exports.observe = (read) => read();
