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

/** Reads variables again, as they are now. Each environment is read once. */
export function reread(session: Session, variables: readonly Pick<Cell, "environment" | "name">[]): unknown[] {
  const environments = [...new Set(variables.map(({ environment }) => environment))];
  const witnesses = environments.map(({ witness }) => witness.fn);
  const chains = new Map(readScopes(session, witnesses).map((chain, index) => [environments[index], chain]));
  return variables.map(({ environment, name }) => {
    const holder = holderOf(environment, name);
    return holder < 0 ? undefined : variableIn(chains.get(environment)![environment.entry + holder]!.object, name);
  });
}
