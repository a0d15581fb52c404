// A cell is one variable of one environment that some reached closure mentions.
import type { Session } from "../../v8/session.ts";
import { readScopes, variableIn } from "../../v8/slots.ts";
import type { FunctionShape, Node, Variable, VariableEdge } from "../graph.ts";
import { type Environment, holderOf, type Subject } from "./environments.ts";

export interface Closure extends Subject {
  node: Node<FunctionShape>;
  environment: Environment | undefined;
}

export interface Cell {
  environment: Environment;
  name: string;
  /** Which of the environment's holders has it. -1 for what no scope entry shows, such as `import.meta`. */
  holder: number;
  live: unknown;
  variable: Variable;
  edge: VariableEdge;
  /** The first closure that mentions it. */
  reader: Closure;
  /** A closure that can assign it. */
  writer: Closure | undefined;
}

export type Cells = Map<Environment, Map<string, Cell>>;

/** Reads variables again, as they are now. */
export function reread(session: Session, environments: readonly Environment[]): ((name: string) => unknown)[] {
  return readScopes(
    session,
    environments.map(({ witness }) => witness.fn),
  ).map((chain, index) => (name) => {
    const environment = environments[index]!;
    const holder = holderOf(environment, name);
    return holder < 0 ? undefined : variableIn(chain[environment.entry + holder]!.object, name);
  });
}
