import { types } from "node:util";
import * as own from "./namespace-under-a-brand-check.mjs";

export const value = () => types.isModuleNamespaceObject(own);

export const refusal = { code: "unsupported", path: ["value", "own"] };
