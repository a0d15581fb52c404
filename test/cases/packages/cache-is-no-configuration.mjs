import { square } from "memo";
import { packages } from "./modules/expect.mjs";
square(3);
export const value = () => [square(3), square(4)];

export const observe = (read) => read();
export const checkResult = packages(["memo@1.0.0"]);
