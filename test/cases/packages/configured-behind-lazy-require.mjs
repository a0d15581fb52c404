import { state } from "backend";
import { describe } from "facade";
state.mode = "configured";
export const value = () => describe();

export const observe = (read) => read();
