exports.double = require("simple").double;
