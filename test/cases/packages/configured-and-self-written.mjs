import { enable, toggle } from "slots";
enable(4);
export const value = () => toggle();

export const observe = (read) => read();
