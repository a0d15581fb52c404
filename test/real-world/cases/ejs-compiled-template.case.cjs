const ejs = require("ejs");

const page = ejs.compile("<h1><%= title %></h1><% for (const item of items) { %><li><%- item %></li><% } %>");

exports.subject = async (data) => page(data);

exports.probe = (handler) => handler({ title: "Tea & jam", items: ["<b>a</b>", "b"] });
