import * as tally from "./modules/tally.mjs";
export const value = tally;

export const observe = (tally, attempt) => [tally.add(), tally.total, tally[9], Object.keys(tally), tally[Symbol.toStringTag], Object.getPrototypeOf(tally), Object.isExtensible(tally), Object.getOwnPropertyDescriptor(tally, "total"), attempt(() => (tally.total = 1)), attempt(() => delete tally.total)];
