// Programs of other shapes than the core seven. None opens a socket.
import { MIX, repeat } from "./text.mjs";

export const EXTRA = {
  aws: {
    title: "an AWS SDK client",
    usesPackages: true,
    source: (seed) => `const { HeadObjectCommand, S3Client } = require("@aws-sdk/client-s3");
const stub${seed} = {
  async handle({ method, path, headers }) {
    const etag = [method, path, headers.authorization.split("/")[0]].join(" ");
    return { response: { statusCode: 200, headers: { etag }, body: new Uint8Array() } };
  },
};
const client${seed} = new S3Client({
  region: "eu-west-${seed}",
  endpoint: "https://storage.invalid",
  forcePathStyle: true,
  credentials: { accessKeyId: "dummy-${seed}", secretAccessKey: "dummy" },
  requestHandler: stub${seed},
});
exports.handler = async (input) =>
  (await client${seed}.send(new HeadObjectCommand({ Bucket: "reports", Key: "day-" + input }))).ETag;`,
  },

  zod: {
    title: "a zod schema",
    usesPackages: true,
    source: (seed) => `const { z } = require("zod");
const line${seed} = z.object({ sku: z.string().regex(/^[a-z]+-\\d+$/), count: z.number().int().min(${seed + 1}) });
const order${seed} = z.object({
  email: z.email(),
  status: z.enum(["open", "paid"]).default("open"),
  lines: z.array(line${seed}).nonempty().refine((lines) => lines[0].count !== 5, "not five"),
  note: z.string().transform((note) => note.trim()).optional(),
});
exports.handler = (input) => {
  const result = order${seed}.safeParse({ email: "a@example.com", lines: [{ sku: "a-1", count: input }], note: " hi " });
  return result.success ? result.data : result.error.issues.map((issue) => issue.message);
};`,
  },

  express: {
    title: "an express app",
    usesPackages: true,
    source: (seed) => `const { IncomingMessage, ServerResponse } = require("node:http");
const express = require("express");
const app${seed} = express();
let served = 0;
app${seed}.use((request, response, next) => { response.set("x-served", String(++served)); next(); });
${repeat(10, (i) => `app${seed}.get("/v${i}/items/:id", (request, response) => response.json({ route: ${i * seed}, id: request.params.id, query: request.query }));`)}
exports.handler = (input) => new Promise((resolve, reject) => {
  const request = Object.assign(new IncomingMessage(), { method: "GET", url: "/v" + input + "/items/7?sort=up" });
  const response = new ServerResponse(request);
  response.end = (body) => resolve([response.statusCode, response.getHeader("x-served"), String(body)]);
  app${seed}(request, response, (error) => reject(error ?? new Error("no route")));
});`,
  },

  private: {
    title: "10,000 instances with private fields",
    isLarge: true,
    source: (seed) => `${MIX}
class Account${seed} {
  #owner;
  #balance = ${seed};
  constructor(owner, opening) { this.#owner = owner; this.#balance += opening; }
  deposit(amount) { return (this.#balance += amount) + this.#owner.length; }
}
const accounts = Array.from({ length: 10000 }, (_, i) => new Account${seed}("owner-" + i, i));
exports.handler = (input) => accounts.reduce((sum, account) => mix(sum, account.deposit(input)), 0);`,
  },

  handlers: {
    title: "100 handlers from one program",
    source: (
      seed,
    ) => `const settings = { stage: "stage-${seed}", pageSize: ${seed}0, tables: { users: "users", orders: "orders" } };
const page = (input) => ({ from: input * settings.pageSize, count: settings.pageSize });
const reply = (status, body) => ({ status, body: JSON.stringify(body), stage: settings.stage });
${repeat(
  100,
  (
    i,
  ) => `const query${seed}_${i} = (input) => ({ table: settings.tables.${i % 2 ? "users" : "orders"}, index: ${i}, ...page(input) });
exports.handler${i} = (input) => (input === ${i % 9} ? reply(404, null) : reply(200, query${seed}_${i}(input)));`,
)}`,
  },

  buffer: {
    title: "a 50 MB buffer",
    source: (seed) => `const { createHash } = require("node:crypto");
const bytes${seed} = createHash("shake256", { outputLength: 50e6 }).update("${seed}").digest();
exports.handler = (input) =>
  createHash("sha1").update(bytes${seed}.subarray((input - 1) * 7.2e6, input * 7.2e6)).digest("hex");`,
  },
};
