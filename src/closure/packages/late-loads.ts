// Nothing can stand between a module that is first loaded on the target and what it imports. It gets a second, fresh
// instance of a module that the output holds a copy of. This refuses the cases in which that would show.
import path from "node:path";
import { types } from "node:util";
import { Refusal } from "../../errors.ts";
import type { Node } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { pathTo } from "../paths.ts";
import { isObject, ownValue, sourceTextOf } from "../reflect.ts";
import { type Demand, WHOLE } from "../source/model.ts";
import { Comparison, type Root } from "./compare/configuration.ts";
import { CHANGED } from "./compare/confirm.ts";
import type { Context } from "./compare/leeway.ts";
import { findPackage, manifestOf, type Package, packageOf } from "./installed.ts";
import type { Needed } from "./late-files.ts";
import { pathInside } from "./target.ts";

const HINT = "Import that module before serializing, so that it travels too. Or list the package in `external`.";

const labelOf = (file: string): string => `${packageOf(file)!.name}/${pathInside(packageOf(file)!.directory, file)}`;

/** Whether two instances of the value could be told apart, or come to differ. */
function isUnique(value: unknown): boolean {
  if (typeof value === "function") return /^class\b/.test(sourceTextOf(value));
  if (!isObject(value)) return true;
  if (types.isProxy(value)) return true;
  const isPlainPrototype =
    Reflect.ownKeys(value).length === 1 && ownValue(ownValue(value, "constructor"), "prototype") === value;
  return (
    !isPlainPrototype && !types.isRegExp(value) && (types.isMap(value) || types.isSet(value) || !Object.isFrozen(value))
  );
}

export class LateLoads {
  readonly #context: Context;
  readonly #nodes: Nodes;
  readonly #instances: { root: Root; by: string; node: Node }[] = [];
  readonly #packages = new Map<Package, Node>();

  constructor(context: Context, nodes: Nodes) {
    this.#context = context;
    this.#nodes = nodes;
  }

  /** Notes a module of a copied package that a late ES module of the same package imports. */
  noteSecondInstance({ file, by, names }: Needed, node: Node): void {
    const { loaded } = this.#context;
    const isModule = loaded.isModule(file);
    const exports = isModule ? loaded.namespaceOf(file) : loaded.requiredExports(file);
    const demand: Demand =
      (isModule && names?.map((key) => ({ key, demand: WHOLE, called: false, written: false }) as const)) || WHOLE;
    const entry = {
      package: packageOf(file)!,
      file,
      specifier: file,
      loader: "import",
      as: isModule ? "namespace" : "exports",
    } as const;
    this.#instances.push({ root: [entry, exports, demand], by, node });
  }

  /** Notes a file of a package that reached code loads, and that has not run here. */
  notePackage(file: string, node: Node): void {
    const installed = packageOf(file);
    if (installed && !this.#packages.has(installed)) this.#packages.set(installed, node);
  }

  /** Gives what has to be waited for first. `copied` has the reason for each package that is copied. */
  check(copied: ReadonlyMap<Package, string>, asker: object): Promise<void>[] {
    for (const [{ name, directory }, node] of this.#packages) {
      for (const peer of Object.keys(copied.size > 0 ? (manifestOf(directory).peerDependencies ?? {}) : {})) {
        const reason = copied.get(packageOf(path.join(findPackage(peer, directory) ?? "", "index.js"))!);
        if (reason?.startsWith(CHANGED))
          throw refusal(`a late load of ${name}, which would get a fresh ${peer}: ${reason}`, node);
      }
    }
    return this.#instances.flatMap(({ root, by, node }) => {
      const verdict = new Comparison(this.#context, [root], [], asker).verdict();
      if ("awaited" in verdict) return [verdict.awaited];
      const isShared = (value: unknown): boolean => this.#nodes.nodeOf(value) !== undefined && isUnique(value);
      const reason =
        "change" in verdict
          ? verdict.change
          : (verdict.hasVariables || [...verdict.values].some(isShared)) && "it has state";
      if (reason)
        throw refusal(
          `a late load of ${labelOf(by)}, which would get a fresh ${labelOf(root[0].file)}: ${reason}`,
          node,
        );
      return [];
    });
  }
}

const refusal = (what: string, node: Node): Error => new Refusal(what, "unresolved-module", HINT).at(pathTo(node));
