import Klass from "./modules/default-class.mjs";
import fn from "./modules/default-function.mjs";
export const value = [Klass, fn, () => [fn.name, Klass.name]];

export const observe = (all) => [all, all[2]()];
