import { get } from "singleton";
get().level = "debug";
export const value = () => get().level;

export const observe = (read) => read();
