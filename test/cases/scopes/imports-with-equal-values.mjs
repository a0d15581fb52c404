import { a as b, b as a, upB } from "./modules/equal.mjs";
import * as all from "./modules/equal.mjs";
export const value = () => [upB(), a, b, all.a, all.b];

export const observe = (step) => [step(), step()];
