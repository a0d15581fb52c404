import { list } from "extended";
import "extender";
export const value = list;

export const observe = (list) => list();
