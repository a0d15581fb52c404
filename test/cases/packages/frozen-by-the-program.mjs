import { options, write } from "locked";
Object.freeze(options);
export const value = write;

export const observe = (write) => write();
