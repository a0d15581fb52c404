// node pack-entry.mjs ENTRY OPTIONS: packs the entry's handler, then prints the result and what the original returns.
import { pathToFileURL } from "node:url";
import { pack } from "closurepack";

const { handler } = await import(pathToFileURL(process.argv[2]).href);
try {
  const { captures: _, ...result } = await pack(handler, JSON.parse(process.argv[3]));
  console.log(JSON.stringify({ ...result, original: typeof handler === "function" ? await handler() : undefined }));
} catch (error) {
  if (error.name !== "SerializeError") throw error;
  console.log(JSON.stringify({ error: { code: error.code, message: error.message } }));
}
