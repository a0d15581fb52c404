import first, { count, up, swap } from "./modules/counter.mjs";
import { total } from "./modules/again.mjs";
export const value = [up, () => [count, total, first, { count }], () => { count = 1; }, () => swap()];

export const observe = ([up, read, write, call], attempt) => [up() - read()[0], up() - read()[1], up() - read()[2], up() - read()[3].count, attempt(write), call(), call()];
