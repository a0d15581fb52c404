// What Node adds to the language: its modules and its globals.
import { isBuiltin } from "node:module";
import { types } from "node:util";
import { mainGlobal } from "../../v8/session.ts";
import { variableIn } from "../../v8/slots.ts";
import { isObject, nameOf, ownValue } from "../reflect.ts";
import { type IndexRules, indexRoutes, rootRoute, type Route } from "../routes.ts";

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

// Reading one of these loads Node's whole HTTP client.
const FETCH_GLOBALS = words("CloseEvent FormData Headers MessageEvent Request Response WebSocket");

export const NODE_GLOBALS = words(`${[...FETCH_GLOBALS].join(" ")}
  AbortController AbortSignal Blob BroadcastChannel Buffer ByteLengthQueuingStrategy CompressionStream
  CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream Event EventTarget File
  MessageChannel MessagePort Navigator Performance PerformanceEntry PerformanceMark PerformanceMeasure
  PerformanceObserver ReadableStream ReadableStreamDefaultReader SubtleCrypto TextDecoder TextDecoderStream
  TextEncoder TextEncoderStream TransformStream URL URLPattern URLSearchParams WritableStream atob btoa
  clearImmediate clearInterval clearTimeout console crypto fetch navigator performance process queueMicrotask
  setImmediate setInterval setTimeout structuredClone`);

/** Getters of Node's that load something on first use and have no other effect. */
const LAZY_MEMBERS = words(`promises webcrypto subtle globalAgent getRandomValues ReadStream WriteStream BlockList
  SocketAddress MIMEType MIMEParams parseArgs TextEncoder TextDecoder Blob File Dir opendir opendirSync env
  AsyncLocalStorage EventEmitterAsyncResource Utf8Stream resolveObjectURL aborted transferableAbortSignal
  transferableAbortController debounce throttle`);
const STANDARD_STREAMS = { stdout: 1, stderr: 2, stdin: 0 };
const PROCESS_OBJECTS = words("env argv execArgv versions release features config");

const loadList = (): string[] => (process as unknown as { moduleLoadList: string[] }).moduleLoadList;
const isLoaded = (id: string): boolean => loadList().includes(`NativeModule ${id}`);

/** Grows whenever Node loads one of its modules. */
export const loadedCount = (): number => loadList().length;

const routes = new Map<unknown, Route>();
const shallow: Route[] = [];
let listedUpTo = 0;
let expandedUpTo = 0;

const depthOf = (route: Route): number => (route.parent ? 1 + depthOf(route.parent) : 0);

const RULES: IndexRules = {
  accepts(route) {
    const { value, key, part, parent } = route;
    if (typeof value !== "object" || key === "prototype" || part === "prototype") return true;
    // Other objects are named only where they are a module's own namespaces and constants, not the program's state.
    if (typeof key !== "string" || key.startsWith("_")) return false;
    if (parent!.value === process) return PROCESS_OBJECTS.has(key);
    return (
      nameOf(parent!.value) !== "Module" && (depthOf(route) === 1 || parent!.key === "constants" || key === "subtle")
    );
  },
  expands: ({ key, value }) => key !== "globalAgent" && value !== process.env,
  mayCall: (_, key) => LAZY_MEMBERS.has(key as string),
};

// Whole modules come before their subpaths, so that a name does not depend on what else is loaded.
const rank = (id: string): string => `${id.startsWith("_") ? 2 : id.includes("/") ? 1 : 0}${id}`;

/** Indexes the members of the modules that were loaded since the last call. */
export function refreshNodeModules(): void {
  const loaded = loadList()
    .slice(listedUpTo)
    .map((entry) => /^NativeModule (?!internal\/)(.*)/.exec(entry)?.[1]);
  const ids = loaded.filter((id) => id !== undefined).filter((id) => isBuiltin(`node:${id}`));
  const starts =
    listedUpTo === 0
      ? ["process", "console"].map((code) => rootRoute(Reflect.get(mainGlobal, code), { kind: "global", code }))
      : [];
  for (const id of ids.sort((a, b) => (rank(a) < rank(b) ? -1 : 1))) {
    starts.push(
      rootRoute(process.getBuiltinModule(`node:${id}`), { kind: "module", specifier: `node:${id}`, as: "exports" }),
    );
  }
  listedUpTo = loadList().length;
  const accepts = (route: Route): boolean => RULES.accepts(route) && shallow.push(route) > 0;
  indexRoutes(routes, starts, { accepts, expands: ({ parent }) => !parent, mayCall: () => false });
  shallow.push(...starts);
}

/** Indexes the rest: prototypes, methods, nested namespaces and lazily defined globals. */
export function expandNodeModules(isForeign: (value: unknown) => boolean): void {
  const globals = [...NODE_GLOBALS].filter(
    (name) => !FETCH_GLOBALS.has(name) || isLoaded("internal/deps/undici/undici"),
  );
  const starts = globals.map((code) => rootRoute(Reflect.get(mainGlobal, code), { kind: "global", code }));
  const fresh = starts.filter(({ value }) => isObject(value) && !routes.has(value));
  const expands = (route: Route): boolean => RULES.expands(route) && !isForeign(route.value);
  indexRoutes(routes, [...fresh, ...shallow.slice(expandedUpTo)], { ...RULES, expands });
  expandedUpTo = shallow.length;
}

export function nodeRoute(value: unknown): Route | undefined {
  // Jest gives each test its own `process`, `process.env` and `console`.
  if (value === process || value === console)
    return rootRoute(value, { kind: "global", code: value === process ? "process" : "console" });
  if (value === process.env) return rootRoute(value, { kind: "global", code: "process.env" });
  const route = routes.get(value);
  return route && preferGlobal(route);
}

/** For `import * as fs from "node:fs"`. */
export function namespaceRoute(value: object): Route | undefined {
  const route = types.isModuleNamespaceObject(value)
    ? routes.get(variableIn(value as Record<string, unknown>, "default"))
    : undefined;
  if (route?.root.kind !== "module" || route.parent) return undefined;
  // A module of the program's could export one of Node's as its default.
  const isWhole = Object.keys(route.value as object)
    .slice(0, 3)
    .every((key) => key in value);
  return isWhole ? rootRoute(value, { ...route.root, as: "namespace" }) : undefined;
}

/** `process.stdout` and its kin. They are made on first use, so only a stream with their descriptor is compared. */
export function standardStreamRoute(value: object): Route | undefined {
  for (const [name, fd] of Object.entries(STANDARD_STREAMS)) {
    const isCandidate =
      ownValue(value, "fd") === fd ||
      (fd > 0 && /WorkerStdio$/.test(nameOf(ownValue(Reflect.getPrototypeOf(value), "constructor"))));
    if (isCandidate && Reflect.get(process, name) === value)
      return rootRoute(value, { kind: "global", code: `process.${name}` });
  }
  return undefined;
}

// `URL` works on every runtime, and `require("node:url").URL` does not.
function preferGlobal(route: Route): Route {
  if (route.root.kind === "global") return route;
  const code = typeof route.key === "string" && NODE_GLOBALS.has(route.key) ? route.key : undefined;
  if (code && Reflect.get(mainGlobal, code) === route.value) return rootRoute(route.value, { kind: "global", code });
  const parent = route.parent && preferGlobal(route.parent);
  return parent === route.parent ? route : { ...route, parent, root: parent!.root };
}
