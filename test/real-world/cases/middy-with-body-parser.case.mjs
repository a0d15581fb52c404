import middy from "@middy/core";
import jsonBodyParser from "@middy/http-json-body-parser";

export const subject = middy(async ({ body }) => ({ statusCode: 200, body: `${body.cups} cups` }))
  .use(jsonBodyParser())
  .onError((request) => ({ statusCode: request.error.statusCode }));

export const probe = async (handler) => {
  const headers = { "content-type": "application/json" };
  return [await handler({ headers, body: '{"cups":2}' }, {}), await handler({ headers, body: "{" }, {})];
};
