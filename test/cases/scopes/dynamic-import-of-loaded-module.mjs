import { up } from "./modules/dynamic.mjs";
export const value = async () => [up(), (await import("./modules/dynamic.mjs")).n, (await import("./modules/dynamic.mjs")) === (await import("./modules/dynamic.mjs"))];

export const observe = (step) => step();
