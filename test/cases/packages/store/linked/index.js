exports.hidden = require("hidden");
exports.makeHidden = () => new exports.hidden.Thing();
