// The output's import statements, or its calls of `require`.
import { ensure } from "../collections.ts";
import type { ModuleView } from "../closure/graph.ts";
import { quote } from "./literals.ts";
import { type Namer, toWord } from "./names.ts";

export class Imports {
  readonly #format: "esm" | "cjs";
  readonly #namer: Namer;
  readonly #names = new Map<string, string>();
  readonly #imports: string[] = [];
  readonly #requires: string[] = [];

  constructor(format: "esm" | "cjs", namer: Namer) {
    this.#format = format;
    this.#namer = namer;
  }

  get statements(): string[] {
    return [...this.#imports, ...this.#requires];
  }

  nameOf(specifier: string, as: ModuleView): string {
    return ensure(this.#names, `${as} ${specifier}`, () => {
      const name = this.#namer.claim(`${toWord(specifier.replace(/^node:|\.[cm]?js$/g, "")) || "module"}$`);
      if (this.#format === "cjs" || as === "required")
        this.#requires.push(`const ${name} = ${this.host("require")}(${quote(specifier)});`);
      else this.#imports.push(`import ${as === "namespace" ? "* as " : ""}${name} from ${quote(specifier)};`);
      return name;
    });
  }

  /** An expression for one of Node's modules, or for the output's own `require` or folder. */
  readonly host = (name: string): string => {
    const isEsm = this.#format === "esm";
    if (name === "require") return isEsm ? `${this.host("module")}.createRequire(import.meta.url)` : "require";
    if (name === "directory")
      return isEsm ? `${this.host("path")}.dirname(${this.host("url")}.fileURLToPath(import.meta.url))` : "__dirname";
    return this.nameOf(`node:${name}`, "exports");
  };
}
