import { count as seen } from "./import-of-itself.mjs";

export let count = 0;
export const value = [() => ++count, () => seen];

export const observe = ([raise, read]) => [read(), raise(), read()];
