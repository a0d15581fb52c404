import { options, timeout } from "stamped";
options.timeout = 5;
export const value = () => timeout();

export const observe = (read) => read();
