import Router from "@koa/router";
import Koa from "koa";
import serverless from "serverless-http";

const stock = new Map([["tea", 4]]);
const router = new Router({ prefix: "/stock" });
router.get("/:item", (context) => {
  context.assert(stock.has(context.params.item), 404, "no such item");
  context.body = { left: stock.get(context.params.item), shop: context.shop };
});
const app = new Koa();
app.context.shop = "north";
app.use(async (context, next) => {
  await next();
  context.set("x-served-by", "koa");
});
app.use(router.routes());

export const subject = serverless(app);

export const probe = async (handler) => [
  await handler({ httpMethod: "GET", path: "/stock/tea", headers: {} }, {}),
  await handler({ httpMethod: "GET", path: "/stock/jam", headers: {} }, {}),
];
