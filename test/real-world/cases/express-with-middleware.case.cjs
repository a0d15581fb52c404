const express = require("express");
const serverless = require("serverless-http");

const orders = [];
const api = express.Router();
api.post("/orders/:shop", (request, response) => {
  orders.push(request.body);
  response.status(201).json({ shop: request.params.shop, query: request.query, count: orders.length });
});
api.get("/fail", () => {
  throw new Error("out of tea");
});
const app = express();
app.disable("x-powered-by");
app.use(express.json({ limit: "1kb" }));
app.use("/api", api);
app.use((error, _request, response, _next) => response.status(500).send(error.message));

exports.subject = serverless(app);

exports.probe = async (handler) => [
  await handler(
    {
      httpMethod: "POST",
      path: "/api/orders/north",
      queryStringParameters: { rush: "1" },
      headers: { "content-type": "application/json" },
      body: '{"tea":2}',
    },
    {},
  ),
  await handler({ httpMethod: "GET", path: "/api/fail", headers: {} }, {}),
];
