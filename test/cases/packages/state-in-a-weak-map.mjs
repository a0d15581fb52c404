import { Box } from "weak-state";
export const value = new Box("kept");

export const observe = (box) => [box.held, new box.constructor("new").held];
