import { create } from "factory";
export const value = { quote: create("> ") };
export const options = { external: ["factory"] };

export const refusal = { code: "external-package", path: ["value", ".quote"] };
