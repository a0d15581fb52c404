// The part of check-rewrites.mjs that goes through the public `serialize`. Each function of a script is made live, alone
// in a scope that declares every word in its text, so a variable that the walk misses comes out free in the output.
// No function is called. A class's static code does run, and finds only a stand-in behind every name.
import { setFlagsFromString } from "node:v8";
import { runInNewContext, Script } from "node:vm";
import { serialize, SerializeError } from "closurepack";

// Each call lists every script that has not been collected, and this makes one for each function.
setFlagsFromString("--no-compilation-cache");
setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const SCRIPTS_PER_COLLECTION = 300;
let scripts = 0;

const WORD = /(?<![\p{ID_Continue}$#])(?<!(?<!\.)\.)[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const PRIVATE_NAME = /(?<=\.)#[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const OF_COMMONJS = new Set(["exports", "require", "module"]);
const declarable = new Map([["arguments", false]]);

function isDeclarable(word) {
  if (!declarable.has(word)) declarable.set(word, compile(`"use strict"; let ${word};`) !== undefined);
  return declarable.get(word);
}

function compile(code) {
  if (++scripts % SCRIPTS_PER_COLLECTION === 0) collectGarbage();
  try {
    return new Script(code);
  } catch (error) {
    if (error.name !== "SyntaxError") throw error;
    return undefined;
  }
}

/** Code that gives the function, or throws. */
function makerOf({ source }, site) {
  const isMethod = site.kind === "method";
  const text = source.slice(isMethod ? site.position : site.start, site.end);
  const value = isMethod ? `{ ${site.isAsync ? "async " : ""}${site.isGenerator ? "*" : ""}method${text} }` : text;
  const words = [...new Set(text.match(WORD))].filter(isDeclarable);
  const make = `make() {${site.inner.strict ? '"use strict";' : ""}
    ${words.length > 0 ? `let ${words.map((word) => `${word} = arguments[0]`).join()};` : ""} return (${value}\n); }`;
  const isOuter = (name) => site.inner.strict && !site.inner.bindings.has(name);
  const privates = [...new Set(text.match(PRIVATE_NAME))].filter(isOuter);
  const holder = privates.length > 0 ? `class { ${privates.join(";")}; static ${make} }` : `{ ${make} }`;
  return `(${holder}).make(function standIn() {})`;
}

/** Undefined for what cannot stand alone, such as a use of `import.meta`, or a class that extends `a.b`. */
function makeLive(script, site) {
  try {
    return compile(makerOf(script, site))?.runInThisContext(site.classParts ? { timeout: 1000 } : {});
  } catch {
    return undefined;
  }
}

/**
 * Serializes every function of a script. `freeNamesIn(text, isModule)` must throw where the text does not parse.
 * Gives the number that were printed, and the faults and refusals, each with its site.
 */
export async function printAll(script, format, freeNamesIn) {
  const result = { printed: 0, faults: [], refusals: [] };

  async function faultIn(values) {
    const { text } = await serialize(values, { format, allowSecrets: true });
    // Sloppy code stands in a string, for one `eval`.
    const [, quoted] = /^const \[.*\] = \(0, eval\)\((`[^]*?(?<!\\)(?:\\\\)*`)\);$/m.exec(text) ?? [];
    const names = freeNamesIn(text, format === "esm");
    if (quoted) names.push(...freeNamesIn(new Script(quoted).runInThisContext(), false));
    const gained = names.find((name) => !(name in globalThis) && !OF_COMMONJS.has(name));
    return gained && `the output has the free variable ${gained}`;
  }

  async function check(batch) {
    const problem = await faultIn(batch.map(({ value }) => value)).catch((error) => error);
    if (!problem) result.printed += batch.length;
    else if (batch.length > 1) {
      const before = result.faults.length + result.refusals.length;
      await check(batch.slice(0, batch.length >> 1));
      await check(batch.slice(batch.length >> 1));
      if (before === result.faults.length + result.refusals.length)
        result.faults.push([batch[0].site, `only together with those after it: ${problem}`]);
    } else if (problem instanceof SerializeError) result.refusals.push([batch[0].site, problem.message.split("\n")[0]]);
    else result.faults.push([batch[0].site, String(problem)]);
  }

  const live = [...script.sites.values()]
    .map((site) => ({ site, value: makeLive(script, site) }))
    .filter(({ value }) => value !== undefined);
  if (live.length > 0) await check(live);
  return result;
}
