import { create } from "factory";
export const value = create("> ");

export const observe = (quote) => quote("a");
