// What snapshot tests rely on: the same closure gives the same text, and a small change gives a small diff.
import path from "node:path";
import test from "ava";
import { node, scratch } from "./support/round-trip.mjs";

const RATES = `export const rates = new Map([["EUR", 1], ["GBP", 0.85]]);
export let conversions = 0;
export function convert(amount, currency) {
  conversions++;
  return amount * rates.get(currency);
}
`;

const APP = `import { posix } from "node:path";
import { conversions, convert } from "./rates.mjs";

class Account {
  #balance;
  constructor(balance) {
    this.#balance = balance;
  }
  withdraw(amount) {
    return (this.#balance -= amount);
  }
}

function makeCounter(count) {
  return { next: () => ++count, peek: () => count };
}

const limits = { daily: 500, countries: ["DE", "GB"] };
const extra = { fee: 2 };
const spareCounter = makeCounter(70);
const account = new Account(1000);
const orders = makeCounter(10);
const refunds = makeCounter(20);
const aliases = { limits, orders, refunds };

export function handler(amount) {
  // Größe: the limit applies before conversion.
  if (amount   >   limits.daily) throw new Error(\`over the limit:
    \${amount}\`);
  orders.next();
  return [account.withdraw(convert(amount, "GBP")), posix.join("a", "b"), conversions, orders.peek(), refunds, aliases];
}
`;

const MAIN = `import { serialize } from "closurepack";
import { handler } from "./app.mjs";
if (process.argv.includes("--others-first")) {
  const { convert, rates } = await import("./rates.mjs");
  const [limits, account] = [[1], new (class Account { #balance = 1; })()];
  for (const value of [convert, rates, () => [limits, account, handler]]) await serialize(value);
  await serialize(handler, { format: "cjs" });
}
process.stdout.write((await serialize(handler)).text);
`;

async function textOf(t, { change = (source) => source, folder = ".", cwd = folder, args = [], env } = {}) {
  const sources = { "main.mjs": MAIN, "app.mjs": change(APP), "rates.mjs": change(RATES) };
  const root = scratch(
    t,
    Object.fromEntries(Object.entries(sources).map(([name, text]) => [`${folder}/${name}`, text])),
  );
  const options = { cwd: path.join(root, cwd), env: { ...process.env, ...env } };
  return (await node([path.join(root, folder, "main.mjs"), ...args], options)).stdout;
}

/** The lines of `text` that `other` has fewer of. */
function linesOnlyIn(text, other) {
  const left = other.split("\n");
  return text
    .split("\n")
    .filter((line) => !left.includes(line) || !left.splice(left.indexOf(line), 1))
    .map((line) => line.trim());
}

test.before(async (t) => {
  // A hook has no `teardown`.
  const cleanUps = [];
  t.context.text = await textOf({ teardown: (cleanUp) => cleanUps.push(cleanUp) });
  for (const cleanUp of cleanUps) cleanUp();
});

const SAME_TEXT = {
  "in another run": {},
  "in another folder": { folder: "déjà vu/nested" },
  "from another working folder": { folder: "app", cwd: "." },
  "with CRLF line endings": { change: (source) => source.replaceAll("\n", "\r\n") },
  "with a byte order mark": { change: (source) => `\uFEFF${source}` },
  "in another time zone and locale": { env: { TZ: "Asia/Tokyo", LC_ALL: "sv_SE.UTF-8" } },
  "after other values were serialized": { args: ["--others-first"] },
  "when code that is not captured moves it down": { change: (source) => `const unused = () => {};\n\n${source}` },
};

for (const [condition, options] of Object.entries(SAME_TEXT)) {
  test(`the text is the same ${condition}`, async (t) => t.is(await textOf(t, options), t.context.text));
}

test("names, comments and layout are kept", (t) => {
  const kept = [
    "function handler(amount)",
    "class Account",
    "// Größe: the limit",
    "amount   >   limits.daily",
    "daily: 500",
  ];
  for (const part of kept) t.true(t.context.text.includes(part), part);
});

const ONE_LINE = {
  "a property": ["daily: 500", "daily: 501"],
  "an element": ['"GB"]', '"GB501"]'],
  "an entry of a Map": ["0.85", "0.501"],
  "a private field": ["Account(1000)", "Account(501)"],
  "a shared variable": ["makeCounter(20)", "makeCounter(501)"],
};

for (const [what, [before, after]] of Object.entries(ONE_LINE)) {
  test(`changing ${what} changes one line`, async (t) => {
    const text = await textOf(t, { change: (source) => source.replace(before, after) });
    const added = linesOnlyIn(text, t.context.text);
    t.is(linesOnlyIn(t.context.text, text).length, 1);
    t.is(added.length, 1);
    t.regex(added[0], /501/);
  });
}

const ADDED_CAPTURES = {
  "an object": "extra.fee",
  "another instance of a scope": "spareCounter.next(), spareCounter.peek()",
};

for (const [what, expression] of Object.entries(ADDED_CAPTURES)) {
  test(`capturing ${what} as well renames nothing`, async (t) => {
    const text = await textOf(t, { change: (source) => source.replace("  // Größe", `  ${expression};\n$&`) });
    t.true(text.includes(expression));
    // Only the list of the scope's variables may change.
    const removed = linesOnlyIn(t.context.text, text);
    t.true(removed.length <= 1, removed.join("\n"));
  });
}
