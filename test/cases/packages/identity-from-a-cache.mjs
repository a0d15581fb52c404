import { intern } from "interned";
const token = intern("a");
export const value = () => intern("a") === token;

export const observe = (read) => read();
