import Mustache from "mustache";

Mustache.tags = ["<%", "%>"];
Mustache.escape = (text) => `[${text}]`;
const template = "<%#items%><%.%> <%/items%>";
Mustache.parse(template);

export const subject = async (items) => Mustache.render(template, { items });

export const probe = (handler) => handler(["tea", "<jam>"]);
