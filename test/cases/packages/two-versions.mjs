import { double as repeat } from "older";
import { double } from "simple";
export const value = () => [double(2), repeat(2)];

export const observe = (read) => read();
