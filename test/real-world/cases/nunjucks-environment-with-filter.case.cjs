const nunjucks = require("nunjucks");

const environment = new nunjucks.Environment([], { autoescape: true });
environment.addFilter("money", (cents) => `$${(cents / 100).toFixed(2)}`).addGlobal("shop", "<north>");
const receipt = nunjucks.compile("{{ shop }}: {% for price in prices %}{{ price | money }} {% endfor %}", environment);
receipt.render({ prices: [] });

exports.subject = async (prices) => [receipt.render({ prices }), environment.renderString("{{ 5 | money | upper }}")];

exports.probe = (handler) => handler([150, 99]);
