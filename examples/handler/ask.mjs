// Usage: node ask.mjs MODULE. Prints what the module's handler answers to a few orders.
import { pathToFileURL } from "node:url";

const { handler } = await import(pathToFileURL(process.argv[2]).href);

for (const order of [
  { service: "standard", kilos: 2, country: "DE" },
  { service: "express", kilos: 5, country: "US" },
  { service: "express", kilos: 5, country: "US" },
]) {
  console.log(JSON.stringify(await handler(order)));
}
