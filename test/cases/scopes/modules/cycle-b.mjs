import { a, calls } from "./cycle-a.mjs";
export const b = (n) => [calls, a(n)];
