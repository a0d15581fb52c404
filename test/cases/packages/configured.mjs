import { greet, setLocale } from "settings";
import { packages } from "./modules/expect.mjs";
setLocale("fr");
export const value = () => greet();

export const observe = (read) => read();
export const checkResult = packages([], ["settings"]);
