// From the graph to ordered steps, and the factories that they call.
import type { Graph, Node } from "../closure/graph.ts";
import { Bodies } from "./bodies.ts";
import { Dependencies } from "./dependencies.ts";
import { Factories } from "./factories.ts";
import { findJsonTrees } from "./json.ts";
import { Order } from "./order.ts";
import { findOrigins, type Origins } from "./origins.ts";

export interface Plan {
  graph: Graph;
  format: "esm" | "cjs";
  origins: Origins;
  bodies: Bodies;
  dependencies: Dependencies;
  order: Order;
  factories: Factories;
  /** How many of the steps come before the additions to built-ins can be installed. */
  stepsBeforeAdditions: number;
  /** The classes that have to give an existing object their private members. */
  stampingClasses: Set<Node>;
}

export function plan(graph: Graph, format: "esm" | "cjs"): Plan {
  const origins = findOrigins(graph.nodes, format);
  const bodies = new Bodies(graph.nodes, origins);
  const dependencies = new Dependencies(origins, bodies);
  const early = [
    ...graph.templates.values(),
    ...graph.additions.flatMap(({ holder, property: { key, value, setter } }) => [holder, key, value, setter]),
  ];
  for (const tree of findJsonTrees(graph.nodes, [...early, graph.root], origins, dependencies))
    dependencies.jsonTrees.add(tree);
  const order = new Order(graph.nodes.length, dependencies);
  for (const value of early) order.add(value);
  const stepsBeforeAdditions = order.steps.length;
  order.add(graph.root);
  const stampingClasses = new Set<Node>();
  for (const { node } of order.steps) {
    const origin = node.shape.kind === "function" ? origins.of.get(node) : undefined;
    if (origin?.kind === "private-method" && !origin.member.isStatic) stampingClasses.add(origin.owner);
    node.extras?.privates?.forEach(({ owner, isInstance }) => isInstance && stampingClasses.add(owner));
  }
  const factories = new Factories(order, origins, dependencies);
  return { graph, format, origins, bodies, dependencies, order, factories, stepsBeforeAdditions, stampingClasses };
}
