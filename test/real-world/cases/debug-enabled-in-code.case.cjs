const createDebug = require("debug");

const lines = [];
createDebug.enable("shop:*,-shop:noisy");
createDebug.formatters.h = (value) => value.toString(16);
createDebug.log = (text) => lines.push(text.replace(/^\S+Z /, ""));
const [log, noisy] = [createDebug("shop:cart"), createDebug("shop:noisy")];

exports.subject = async (id) => (log("cart %h", id), noisy("hidden"), log.extend("item")("added"), lines.splice(0));

exports.probe = (handler) => handler(255);
