// Usage: node scripts/check-rewrites.mjs FOLDER
// Runs the free-variable analysis and the rewriting over every function in a node_modules tree, after a build. Every
// text must parse, and gain no free variable. Each function goes through:
// - the whole of `serialize`, as a live closure (see check-printed.mjs), in formats that alternate from file to file;
// - the heaviest rewriting there is, which no live closure needs at once: as if all its outer variables were live
//   imports, all its templates had run, and all its instances had to be restored;
// - a comparison of its free variables with Babel's, where the tree holds @babel/traverse.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { printAll } from "./check-printed.mjs";

const INTERNALS = `
  export { analyze } from "./closure/source/analyze.ts";
  export { usesOf } from "./closure/source/uses.ts";
  export { Refusal, SerializeError } from "./errors.ts";
  export { classEdits } from "./serialize/print-class.ts";
  export { Rewrites } from "./serialize/rewrites.ts";
  export { Slices } from "./serialize/slices.ts";`;
const HELPER = "$helper";
const EVERYTHING = { has: () => true };
const PLAN = {
  format: "cjs",
  graph: { templates: EVERYTHING },
  stampingClasses: EVERYTHING,
  origins: { keptMembers: EVERYTHING },
};

function loadInternals() {
  const stdin = { contents: INTERNALS, resolveDir: fileURLToPath(new URL("../src", import.meta.url)) };
  const [{ text }] = buildSync({
    stdin,
    define: { "import.meta.url": JSON.stringify(import.meta.url) },
    bundle: true,
    packages: "external",
    platform: "node",
    write: false,
  }).outputFiles;
  const module = { exports: {} };
  new Function("module", "require", text)(module, createRequire(import.meta.url));
  return module.exports;
}

/** Gives a function that lists, by where each function's body starts, the outer names that Babel sees it use. */
function loadOracle(folder) {
  if (!existsSync(path.join(folder, "@babel/traverse"))) return undefined;
  const require = createRequire(path.join(folder, "index.js"));
  const [{ parse }, { default: traverse }] = [require("@babel/parser"), require("@babel/traverse")];
  return ({ source, isModule }) => {
    const free = new Map();
    const note = (at, { name, start }) => {
      const home = at.scope.getBinding(name)?.scope.block;
      for (let around = at.getFunctionParent(); around; around = around.getFunctionParent()) {
        const { node } = around;
        if (home && home.start >= node.start && home.end <= node.end) break;
        if (!(node.computed && start < node.key.end)) free.get(node.body.start).add(name);
      }
    };
    const noteTargets = (at) => Object.values(at.getBindingIdentifiers()).forEach((target) => note(at, target));
    traverse(parse(source, { sourceType: isModule ? "module" : "script", allowReturnOutsideFunction: true }), {
      Function: ({ node }) => void free.set(node.body.start, new Set()),
      ReferencedIdentifier: (at) => note(at, at.node),
      AssignmentExpression: (at) => noteTargets(at.get("left")),
      ForXStatement: (at) => (at.get("left").isVariableDeclaration() ? undefined : noteTargets(at.get("left"))),
    });
    return free;
  };
}

const { analyze, usesOf, Refusal, SerializeError, classEdits, Rewrites, Slices } = loadInternals();
const isVariable = (name) => name !== "arguments" && !name.startsWith("#");
const isIdentifier = (name) => isVariable(name) && /^(?!this$|super$)[^.()]+$/.test(name);

function readScript(file, source) {
  const order = file.endsWith(".mjs") ? [true] : file.endsWith(".cjs") ? [false] : [false, true];
  for (const isModule of order) {
    try {
      return { file, source, isModule, startLine: 0, startColumn: 0, ...analyze(source, isModule, false) };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

/** The uses of a site, and for a class those of its methods too. */
function allUses(script, site) {
  const methods = site.classParts?.members.flatMap((member) => member.site ?? []) ?? [];
  return [site, ...methods].map((each) => usesOf(script, each));
}

function rewrite(script, site, rewrites) {
  const uses = allUses(script, site).flatMap(({ variables, syntax }) => [...variables, ...syntax.values()]);
  const linked = uses.filter(({ name, block }) =>
    block ? block.bindings.has(name) && isVariable(name) : name.startsWith("import"),
  );
  const variables = new Map(
    linked.map(({ name, block }) => [name, { state: "linked", binding: block?.bindings.get(name) }]),
  );
  const factory = { script, variables };
  const node = { shape: { script, site, classState: { isReached: true } } };
  const edits = site.classParts
    ? classEdits(PLAN, rewrites, factory, [node], (entries) => `{ ${entries.join(", ")} }`)
    : rewrites.editsFor(factory, site);
  const prefix = `${site.isAsync ? "async " : ""}${site.kind === "function" ? "function" : ""}${site.isGenerator ? "*" : ""}`;
  if (site.kind === "method") edits.push({ start: site.start, end: site.position, text: `${prefix}method` });
  const text = new Slices([script], false).edited(script, site, edits);
  return site.kind === "method" ? `({ ${text} })` : `(${text})`;
}

/** What is wrong with a site's rewritten text, if anything. */
function faultInRewrite(script, site, rewrites, generated) {
  const uses = allUses(script, site);
  const text = rewrite(script, site, rewrites);
  let free;
  try {
    free = freeNamesIn(text, !uses.some(({ needsSloppyMode }) => needsSloppyMode));
  } catch (error) {
    return `does not parse: ${error.message}`;
  }
  const known = new Set(uses.flatMap(({ variables }) => variables.map(({ name }) => name)));
  const gained = free.find((name) => !known.has(name) && !generated.has(name));
  return gained && `gains the free variable ${gained}`;
}

const freeNamesIn = (text, isModule) =>
  analyze(text, isModule, false)
    .references.filter(({ name, to }) => !to && isIdentifier(name))
    .map(({ name }) => name);

function faultInAnalysis(script, site, expected) {
  const found = new Set(usesOf(script, site).variables.map(({ name }) => name));
  const beyond = (these, those) => [...these].filter((name) => isVariable(name) && !those.has(name)).join(", ");
  const [missed, extra] = [beyond(expected, found), beyond(found, expected)];
  return (missed || extra) && `differs from Babel: misses [${missed}], adds [${extra}]`;
}

const [folder] = process.argv.slice(2).map((each) => path.resolve(each));
if (!folder) {
  console.error("Usage: node scripts/check-rewrites.mjs FOLDER");
  process.exit(2);
}
const oracle = loadOracle(folder);
const counts = {
  files: 0,
  "files that are not JavaScript": 0,
  "files that Babel rejects": 0,
  functions: 0,
  "compared with Babel": 0,
  "refused by the heaviest rewriting": 0,
  "printed by serialize": 0,
  "refused by serialize": 0,
  faults: 0,
};

const describe = ({ file }, site, problem) =>
  console.log(`${path.relative(folder, file)}, offset ${site.start}: ${problem}`);

async function checkPrinted(script) {
  const { printed, faults, refusals } = await printAll(script, counts.files % 2 ? "esm" : "cjs", freeNamesIn);
  counts["printed by serialize"] += printed;
  counts["refused by serialize"] += refusals.length;
  counts.faults += faults.length;
  for (const [site, problem] of [...faults, ...refusals]) describe(script, site, problem);
}

function checkScript(script) {
  const generated = new Set([HELPER]);
  const rewrites = new (class extends Rewrites {
    local(...args) {
      const name = super.local(...args);
      generated.add(name);
      return name;
    }
  })(PLAN, { use: () => HELPER });
  let expected;
  try {
    expected = oracle?.(script);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    counts["files that Babel rejects"]++;
  }
  for (const site of script.sites.values()) {
    const report = (fault) => {
      if (!fault) return;
      counts.faults++;
      describe(script, site, fault);
    };
    counts.functions++;
    if (expected && !site.classParts) {
      counts["compared with Babel"]++;
      report(faultInAnalysis(script, site, expected.get(site.bodyStart)));
    }
    try {
      if (usesOf(script, site).syntax.has("super()") && !site.classParts) counts["refused by the heaviest rewriting"]++;
      else report(faultInRewrite(script, site, rewrites, generated));
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof SerializeError)) throw error;
      counts["refused by the heaviest rewriting"]++;
    }
  }
}

const seen = new Set();
for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
  if (!entry.isFile() || !/\.[cm]?js$/.test(entry.name)) continue;
  const file = path.join(entry.parentPath, entry.name);
  const source = readFileSync(file, "utf8");
  const hash = createHash("sha1").update(source).digest("hex");
  if (seen.has(hash)) continue;
  seen.add(hash);
  const script = readScript(file, source);
  counts[script ? "files" : "files that are not JavaScript"]++;
  if (!script) continue;
  checkScript(script);
  await checkPrinted(script);
}
if (!oracle) console.log("The tree has no @babel/traverse, so the analysis was not compared with another.");
for (const [name, count] of Object.entries(counts)) console.log(`${name}: ${count}`);
process.exitCode = counts.faults > 0 || counts.functions === 0 ? 1 : 0;
