import { join } from "node:path";
import * as util from "node:util";
export const value = [Math.max, JSON, Array.prototype.slice, Object.getOwnPropertyDescriptor(Map.prototype, "size").get, Object.getPrototypeOf(Int8Array), globalThis, join, util.format, console];

export const observe = (all) => [Math.max, JSON, [].slice, Map.prototype.__lookupGetter__("size"), Int8Array.__proto__, globalThis, process.getBuiltinModule("path").join, process.getBuiltinModule("util").format, console].map((each, index) => each === all[index]);
