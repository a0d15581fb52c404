import { read } from "with-files";
export const value = read;
export const options = { inline: ["with-files"] };

export const observe = (read) => read();
