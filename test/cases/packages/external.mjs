import { greet, setLocale } from "settings";
import { packages } from "./modules/expect.mjs";
setLocale("fr");
export const value = () => greet();
export const options = { external: ["settings"] };

export const observe = (read) => read();
export const expected = "hello in en";
export const checkResult = packages(["settings@1.0.0"]);
