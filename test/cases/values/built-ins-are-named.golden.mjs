import path$ from "node:path";
import util$ from "node:util";

export default [
  Math.max,
  JSON,
  Array.prototype.slice,
  Object.getOwnPropertyDescriptor(Map.prototype, "size").get,
  Object.getPrototypeOf(Uint8Array),
  globalThis,
  path$.join,
  util$.format,
  console,
];
