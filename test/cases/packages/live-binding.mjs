import { count, up } from "live";
export const value = () => [up(), count];

export const observe = (step) => [step(), step()];
