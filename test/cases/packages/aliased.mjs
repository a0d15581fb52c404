import { who } from "alias";
import { packages } from "./modules/expect.mjs";
export const value = who;

export const observe = (who) => who();
export const checkResult = packages(["alias@3.0.0"]);
