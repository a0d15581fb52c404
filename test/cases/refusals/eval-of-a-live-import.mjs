import { count as seen } from "./eval-of-a-live-import.mjs";

export let count = 0;
const raise = () => count++;
export const value = [raise, () => eval("seen")];

export const refusal = { code: "unsupported", path: ["seen"] };
