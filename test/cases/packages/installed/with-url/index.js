import { readFileSync } from "node:fs";
export const read = () => JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8")).name;
