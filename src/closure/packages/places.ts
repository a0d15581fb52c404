// Where a source file stands on the target. `__dirname` and its kin never silently become the output's own.
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { ensure } from "../../collections.ts";
import type { Settings } from "../../options.ts";
import type { LocatedFile } from "../../result.ts";
import type { Node } from "../graph.ts";
import type { Nodes } from "../nodes.ts";
import { succeeds } from "../reflect.ts";
import type { Subject } from "../scopes/environments.ts";
import { type Package, packageOf } from "./installed.ts";
import { pathInside, type Target } from "./target.ts";

export class Places {
  /** The copied packages whose installed copy the output still needs. */
  readonly packages = new Set<Package>();
  readonly #nodes: Nodes;
  readonly #target: Target;
  readonly #locate: Settings["locate"];
  readonly #located = new Map<string, { code: Set<string>; isModule: boolean }>();

  constructor(nodes: Nodes, target: Target, locate: Settings["locate"]) {
    this.#nodes = nodes;
    this.#target = target;
    this.#locate = locate;
  }

  /** Whether the output is part of a layout that the caller makes, as `pack` does. */
  get isLaidOut(): boolean {
    return this.#locate !== undefined;
  }

  get located(): LocatedFile[] {
    return [...this.#located].map(([file, { code, isModule }]) => ({ file, usedBy: [...code], isModule }));
  }

  /** A list for the output's `path` helper: a relative path, then the chain of packages that it is relative to. */
  placeOf(file: string, parent: Node | undefined, user?: Subject): Node | undefined {
    const located = this.#locate?.(file);
    const installed = located === undefined ? packageOf(file) : undefined;
    const chain = installed && this.#target.chainTo(installed);
    if (located === undefined && !chain) return undefined;
    if (installed) this.packages.add(installed);
    const source = user?.script.file ?? file;
    const { code } = ensure(this.#located, source, () => ({
      code: new Set<string>(),
      isModule: user?.script.isModule ?? false,
    }));
    if (user) code.add(user.script.source.slice(user.site.start, user.site.end));
    return this.#nodes.list(chain ? [pathInside(installed.directory, file), ...chain] : [located], parent);
  }

  /** Stands in for a captured string that is a path, or the URL of one, where the target has that file elsewhere. */
  readonly relocate = (text: string, parent: Node | undefined): Node | undefined => {
    const isUrl = text.startsWith("file:///");
    if (!(isUrl || isAbsolute(text)) || (!this.#locate && !text.includes("node_modules")) || text.includes("\n"))
      return undefined;
    let file = text;
    const place = !isUrl || succeeds(() => (file = fileURLToPath(text))) ? this.placeOf(file, parent) : undefined;
    return place && this.#nodes.call(isUrl ? "pathUrl" : "path", /[\\/]$/.test(text) ? [place, "/"] : [place], parent);
  };
}
