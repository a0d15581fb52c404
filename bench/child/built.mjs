import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** Requires as the project does. A package resolves its own name through its "exports". */
export const projectRequire = createRequire(new URL("../../package.json", import.meta.url));

/** Imports an entry point of the built checkout. */
export const importBuilt = (specifier) => import(pathToFileURL(projectRequire.resolve(specifier)));
