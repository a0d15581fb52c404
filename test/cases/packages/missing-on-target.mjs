import { quadruple } from "absent";
import { packages } from "./modules/expect.mjs";
export const value = () => quadruple(2);
export const options = { resolveFrom: "../target" };

export const observe = (read) => read();
export const checkResult = packages(["simple@1.0.0"], ["absent"]);
