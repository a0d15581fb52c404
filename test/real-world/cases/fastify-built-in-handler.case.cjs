const fastify = require("fastify");

const prices = { tea: 3 };
const routes = async (app) => app.get("/price/:item", async ({ params }) => ({ price: prices[params.item] ?? null }));

exports.subject = async (url) => (await fastify().register(routes).inject({ url })).json();

exports.probe = async (handler) => [await handler("/price/tea"), await handler("/price/jam")];
