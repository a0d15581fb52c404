import { createRequire } from "node:module";
import { build } from "@scope/dual";
const required = createRequire(import.meta.url)("@scope/dual").build;
export const value = () => [build(), required()];

export const observe = (read) => read();
