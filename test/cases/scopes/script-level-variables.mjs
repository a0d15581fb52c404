import { runInThisContext } from "node:vm";
runInThisContext("let scriptCount = 1;");
export const value = [runInThisContext("() => scriptCount++"), runInThisContext("() => scriptCount + 0"), () => scriptCount];

export const observe = (all) => all.map((each) => each());
