import { init, region } from "first-wins";
init({ region: "north" });
export const value = () => region();

export const observe = (read) => read();
