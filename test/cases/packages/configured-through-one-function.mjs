import { level } from "accessor";
level("debug");
export const value = () => level();

export const observe = (read) => read();
