import { double, Point } from "simple";
import { packages } from "./modules/expect.mjs";
const point = new Point(2);
export const value = () => [double(point.x), point instanceof Point];

export const observe = (read) => read();
export const checkResult = packages(["simple@1.0.0"]);
