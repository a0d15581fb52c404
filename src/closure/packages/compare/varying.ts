// Where two fresh loads differ, as a time or a random id does, this process's value may be one more of the same. Or the
// program may have put its own there, as it does when it seeds a generator. These rule the second out.
import { readFileSync } from "node:fs";
import { escaped } from "../../../escaped.ts";
import { nameOf, sourceTextOf, succeeds } from "../../reflect.ts";
import type { Binding } from "../../source/model.ts";
import type { Script } from "../../source/script.ts";
import { packageOf } from "../installed.ts";
import { leavesAlone } from "../members.ts";
import { isKey, isSeedable } from "../randomness.ts";
import type { Item, Leeway } from "./checks.ts";

const DAY = 86_400_000;

/** `fresh` is a fresh load's value. */
export function leewayOfVariable(script: Script, binding: Binding | undefined, fresh: Item): Leeway | undefined {
  const isTime = typeof fresh === "number" && Math.abs(fresh - Date.now()) < DAY;
  return !binding || (!isSeedable(script, binding) && (isTime || !isKey(script, binding)))
    ? { kind: "varies" }
    : undefined;
}

/** The packages of `files` may give the property only a time, a draw or the next number. */
export function leewayOfProperty(
  holder: unknown,
  key: string,
  files: Iterable<string>,
  loadedFiles: readonly string[],
): Leeway | undefined {
  if (/^\d+$/.test(key)) return undefined;
  const packages = new Set([...files].flatMap((file) => packageOf(file) ?? []));
  const isClass = typeof holder === "function";
  if (isClass && !leavesAlone(sourceTextOf(holder), "this", key)) return undefined;
  for (const file of loadedFiles.filter((each) => packages.has(packageOf(each)!))) {
    let text = "";
    if (
      !succeeds(() => (text = readFileSync(file, "utf8"))) ||
      !leavesAlone(text, isClass ? escaped(nameOf(holder)) : "", key)
    )
      return undefined;
  }
  return {
    kind: "varies",
    key,
    owners: isClass ? [nameOf(holder), ...[...packages].map(({ name }) => name)] : undefined,
  };
}
