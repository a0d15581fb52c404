// Names a value of the language's or Node's in a way that two processes agree on.
import type { KeyObject } from "node:crypto";
import { inspect, types } from "node:util";
import { mainGlobal } from "../../../v8/session.ts";
import { findDescriptor, nameOf, ownValue, sourceTextOf } from "../../reflect.ts";
import { digest } from "./digest.ts";

/** Node's classes whose instances are plain data. The state of the others, such as a timer's, is the process's own. */
const DATA = /^(?:URL|URLSearchParams|_?Headers|TextDecoder|AbortController|AbortSignal|BlockList|MIMEType|Blob)$/;
const IN_FULL = { depth: 4, maxArrayLength: null, maxStringLength: null, colors: false, showHidden: false };

export function labelOf(value: object): string {
  if (typeof value === "function") return `${nameOf(value)} ${sourceTextOf(value).length}`;
  // A test runner has its own of each.
  const singletons = [globalThis, mainGlobal, process, process.env, console];
  if (singletons.includes(value as never)) return `host ${Math.max(1, singletons.indexOf(value as never))}`;
  // A standard stream's class depends on what it is connected to.
  const standard =
    Object.hasOwn(value, "_writableState") && [process.stdout, process.stderr].indexOf(value as never) + 1;
  if (standard) return `stream ${standard}`;
  if (ownValue(value, "fd") === 0) return "stream 0";
  const type = nameOf(findDescriptor(value, "constructor")?.value);
  if (Object.hasOwn(value, "constructor")) return `${type}.prototype`;
  if (DATA.test(type)) return `${type} ${digest(inspect(value, IN_FULL))}`;
  if (types.isKeyObject(value)) return `${type} ${digest(exportKey(value).toString("hex"))}`;
  if (type !== "Object" && type !== "") return type;
  // `path.posix` and `path.win32` have the same keys.
  return [ownValue(value, Symbol.toStringTag) ?? Object.keys(value)[0], ownValue(value, "sep")].join();
}

const exportKey = (key: KeyObject): Buffer =>
  key.type === "secret" ? key.export() : key.export({ format: "der", type: key.type === "public" ? "spki" : "pkcs8" });
