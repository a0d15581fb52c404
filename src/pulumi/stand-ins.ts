// What takes the place of Pulumi's objects on the target. This code is copied into the output.
import { createRequire } from "node:module";
import path from "node:path";
import { runInThisContext } from "node:vm";

/** Must capture nothing: it is compiled again from its text. */
function defineStandIns() {
  class SerializedOutput {
    value: unknown;
    constructor(value: unknown) {
      this.value = value;
    }
    get(): unknown {
      return this.value;
    }
    apply(): never {
      throw new Error("An Output has no apply() at run time. Call get() for its value.");
    }
  }

  return {
    output: (value: unknown): object => new SerializedOutput(value),

    deploymentOnly: (name: string): Function =>
      function deploymentOnly(): never {
        throw new Error(`Function '${name}' cannot be called at runtime. It is marked doNotCapture.`);
      },

    getConfig: (values: Map<string, string>, withheld: string[]): Function =>
      function getConfig(key: string): string | undefined {
        if (!withheld.includes(key)) return values.get(key);
        throw new Error(`Configuration '${key}' was left out. Write its key as a string literal in the function.`);
      },
  };
}

// Compiled as a script of their own, they belong to no package, and the output does not change with the names of
// this library's files. A changed text would make Pulumi update every resource that holds one.
const compile = (code: string): unknown => runInThisContext(`"use strict"; ${code}`);

/** The makers of an Output, of a function that must not be called, and of `Config`'s lookup. */
export const standIns = compile(`(${defineStandIns.toString()})();`) as ReturnType<typeof defineStandIns>;

// Kept as text, because a bundler renames `require`.
const makeLoader = compile("(require, specifier) => function load() { return require(specifier); };") as (
  require: NodeJS.Require,
  specifier: string,
) => () => unknown;

/** A function that loads a module on the target, where the project's `require` becomes the output's own. */
export const loaderOf = (specifier: string): (() => unknown) =>
  makeLoader(createRequire(path.resolve("index.js")), specifier);
