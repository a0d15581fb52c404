import { b } from "./cycle-b.mjs";
export let calls = 0;
export function a(n) { calls++; return n ? b(n - 1) : calls; }
