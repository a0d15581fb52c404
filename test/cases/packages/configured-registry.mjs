import { helper } from "registry";
helper("shout", (text) => `${text}!`);
export const value = () => helper("shout")("hi");

export const observe = (read) => read();
