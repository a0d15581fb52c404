// Node's own classes, each rebuilt through its public API. A class that has no row here is refused.
import { type Cook, keysBeyond, type Recipe } from "./recipe.ts";
import { builtInGet } from "../reflect.ts";

/** By the constructor's name. A row gives undefined for an object that only inherits from the class. */
export const NODE_TYPES = new Map<string, (value: never, session: Parameters<Cook>[1]) => Recipe | undefined>([
  ["URL", (url: URL) => ({ callee: URL, args: [builtInGet(URL.prototype, "href", url)] })],
  ["URLSearchParams", (params: URLSearchParams) => ({ callee: URLSearchParams, args: [URLSearchParams.prototype.toString.call(params)] })],
  ["TextEncoder", (encoder: object) => ({ callee: TextEncoder, args: [], keys: keysBeyond(encoder, new TextEncoder()) })],
]);
