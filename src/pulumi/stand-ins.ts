// What takes the place of Pulumi's objects on the target. This code is copied into the output.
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
export const standIns = runInThisContext(`"use strict"; (${defineStandIns.toString()})();`, {
  filename: "pulumi",
}) as ReturnType<typeof defineStandIns>;
