import { readFile } from "node:fs/promises";

// This runs once, on the machine that packs. The table travels as data, and prices.csv stays behind.
const rows = (await readFile(new URL("prices.csv", import.meta.url), "utf8")).trim().split(/\r?\n/);
const prices = new Map(rows.map((row) => row.split(",")).map(([item, cents]) => [item, Number(cents)]));
const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

/** Answers a request to a function URL, such as `?item=tea`. */
export async function handler(event) {
  const item = event.queryStringParameters?.item;
  if (!prices.has(item)) return { statusCode: 404, body: "No such item" };
  // This runs on Lambda, so page.html goes into the zip.
  const page = await readFile(new URL("page.html", import.meta.url), "utf8");
  const body = page.replace("{offer}", () => `${item}: ${dollars.format(prices.get(item) / 100)}`);
  return { statusCode: 200, headers: { "content-type": "text/html" }, body };
}
