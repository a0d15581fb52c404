// The language's own built-ins, in each realm that the graph touches.
import { runInNewContext, runInThisContext } from "node:vm";
import { scriptIdOf } from "../../v8/natives.ts";
import { mainGlobal } from "../../v8/session.ts";
import { chainOf, isObject, nameOf, ownValue } from "../reflect.ts";
import { indexRoutes, rootRoute, type Route } from "../routes.ts";

/** Built-ins that no global leads to. */
const UNNAMED = [
  "Object.getPrototypeOf(function* () {})",
  "Object.getPrototypeOf(async function () {})",
  "Object.getPrototypeOf(async function* () {})",
  "Object.getPrototypeOf([].values())",
  "Object.getPrototypeOf(new Map().values())",
  "Object.getPrototypeOf(new Set().values())",
  'Object.getPrototypeOf(""[Symbol.iterator]())',
  'Object.getPrototypeOf("".matchAll(/(?:)/g))',
  ...("Iterator" in mainGlobal && "drop" in [].values()
    ? ["Object.getPrototypeOf([].values().drop(0))", "Object.getPrototypeOf(Iterator.from({ next() {} }))"]
    : []),
  'Object.getOwnPropertyDescriptor(function () { "use strict"; return arguments; }(), "callee").get',
];

let untouched: object | undefined;
/** A global object that no program has changed. */
export const untouchedGlobal = (): object => (untouched ??= runInNewContext("globalThis") as object);

/** The globals of the language. `console` is there too, but Node puts its own in that place. */
export const languageGlobals = (): string[] =>
  Object.getOwnPropertyNames(untouchedGlobal()).filter((name) => name !== "console" && name !== "globalThis");

export const isNativeFunction = (value: unknown): value is Function =>
  typeof value === "function" && scriptIdOf(value) < 0 && !nameOf(value).startsWith("bound ");

/** A global, or, where fake timers or the like have put a subclass in its place, the one that was there. */
export function originalOf(global: object, name: string): unknown {
  const current = ownValue(global, name);
  if (typeof current !== "function" || isNativeFunction(current)) return current;
  const constructors = [...chainOf(Object(ownValue(current, "prototype")) as object)].map((prototype) =>
    ownValue(prototype, "constructor"),
  );
  return constructors.find((each) => isNativeFunction(each) && nameOf(each) === name) ?? current;
}

const routes = new Map<unknown, Route>();

// Realms are indexed together, because a test runner lends one's built-ins to the other.
function indexRealms(...globals: object[]): void {
  const rules = {
    accepts: isStandard,
    expands: ({ value }: Route) => !globals.includes(value as object),
    mayCall: () => false,
  };
  const start = (value: unknown, code: string): Route => rootRoute(value, { kind: "global", code });
  const isBuiltIn = ({ value }: Route): boolean =>
    isObject(value) && (typeof value !== "function" || isNativeFunction(value));
  const named = (global: object): Route[] => [
    start(global, "globalThis"),
    ...languageGlobals().map((name) => start(originalOf(global, name), name)),
  ];
  const unnamed = (global: object): Route[] => {
    const evaluate = global === mainGlobal ? runInThisContext : (ownValue(global, "eval") as (code: string) => unknown);
    return Array.from(evaluate(`[${UNNAMED.join(", ")}]`) as unknown[], (value, index) =>
      start(value, UNNAMED[index]!),
    );
  };
  indexRoutes(routes, globals.flatMap(named).filter(isBuiltIn), rules);
  indexRoutes(routes, globals.flatMap(unnamed), rules);
}

function isStandard({ value, key, part, parent }: Route): boolean {
  // `Function.prototype` is a function with a script of its own.
  if (typeof value === "function")
    return isNativeFunction(value) || (key === "prototype" && nameOf(parent!.value) === "Function");
  if (typeof value === "symbol") return false;
  return (
    key === "prototype" ||
    part === "prototype" ||
    key === Symbol.unscopables ||
    isObject(ownValue(ownValue(untouchedGlobal(), rootCode(parent!)), key))
  );
}

const rootCode = ({ root }: Route): string => (root.kind === "global" ? root.code : "");

export function languageRoute(value: unknown): Route | undefined {
  if (routes.size === 0) indexRealms(...new Set([globalThis, mainGlobal]));
  return routes.get(value);
}

/** Indexes the realm that a native function comes from, and says whether it was new. */
export function indexRealmOf(fn: Function): boolean {
  for (let link: object | null = fn; typeof link === "function"; link = Reflect.getPrototypeOf(link)) {
    const constructor = ownValue(link, "constructor");
    if (isNativeFunction(constructor) && nameOf(constructor) === "Function") {
      if (languageRoute(constructor)) return false;
      indexRealms((constructor as FunctionConstructor)("return this")() as object);
      return true;
    }
  }
  return false;
}
