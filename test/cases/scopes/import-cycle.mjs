export { a as value } from "./modules/cycle-a.mjs";

export const observe = (a) => a(2);
