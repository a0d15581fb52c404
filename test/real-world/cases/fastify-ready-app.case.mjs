import Fastify from "fastify";

const app = Fastify();
const body = { type: "object", required: ["name"], properties: { name: { type: "string" } } };
app.decorate("greeting", "hello");
app.post("/greet", { schema: { body } }, async (request) => ({ text: `${app.greeting} ${request.body.name}` }));
await app.ready();

export const subject = async (payload) => {
  const { statusCode, body: text } = await app.inject({ method: "POST", url: "/greet", payload });
  return { statusCode, text };
};

export const probe = async (handler) => [await handler({ name: "tea" }), await handler({})];
