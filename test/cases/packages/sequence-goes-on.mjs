import { next } from "sequence";
const taken = [next(), next()];
export const value = () => taken.includes(next());

export const observe = (collides) => collides();
