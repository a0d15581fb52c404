import { read } from "with-url";
export const value = read;
export const options = { inline: ["with-url"] };

export const observe = (read) => read();
