import { load } from "cached-config";
load("feature").enabled = true;
export const value = () => load("feature").enabled;

export const observe = (read) => read();
