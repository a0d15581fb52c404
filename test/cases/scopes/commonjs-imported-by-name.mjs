import compiled, { count, up, replace } from "./modules/compiled.cjs";
export const value = () => [up(), count, compiled.count, replace(), compiled.replaced];

export const observe = (step) => step();
