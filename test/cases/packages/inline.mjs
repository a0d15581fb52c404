import { double } from "simple";
import { packages } from "./modules/expect.mjs";
export const value = () => double(2);
export const options = { inline: ["simple"] };

export const observe = (read) => read();
export const checkResult = packages([], ["simple"]);
