import { createServer } from "node:net";
const pool = { clients: [{ server: createServer().listen(0, "127.0.0.1").unref() }] };
const query = () => pool;
export const value = function handler() { return query(); };

export const refusal = { code: "unserializable", path: ["handler", "query", "pool", ".clients", "[0]", ".server"] };
