// Runs test/cases. Its README says how a case is written.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import test from "ava";
import { faultIn, FORMATS, roundTrip } from "./support/batch.mjs";
import { project, scratch } from "./support/round-trip.mjs";

const CASES = path.join(project, "test/cases");
const isCase = (name) => /^[^.]+\.[cm]js$/.test(name);

/** Lays out `source`, where the cases run, and `target`, where their outputs do. */
function install(t, folder) {
  const directory = scratch(t, { "source/package.json": "{}", "target/package.json": "{}" });
  const copy = (from, to) =>
    existsSync(path.join(folder, from)) &&
    cpSync(path.join(folder, from), path.join(directory, to), { recursive: true });
  copy(".", "source");
  copy("source-only", "source/node_modules");
  const linkList = path.join(folder, "links.json");
  const links = existsSync(linkList) ? JSON.parse(readFileSync(linkList, "utf8")) : {};
  // Above both folders, so that the source and the target see the same real files.
  copy("installed", "node_modules");
  for (const [link, real] of Object.entries(links)) {
    const [from, to] = [link, real].map((each) => path.join(directory, each));
    mkdirSync(path.dirname(from), { recursive: true });
    if (real.includes("/.pnpm/")) copy(`store/${path.basename(real)}`, real);
    symlinkSync(to, from, "junction");
  }
  return directory;
}

function checkGolden(t, file, text) {
  if (process.env.UPDATE_GOLDEN) writeFileSync(file, text);
  t.is(text, readFileSync(file, "utf8"), "The text has changed. If that is meant, run the tests with UPDATE_GOLDEN=1.");
}

function checkRefusal(t, { formats, refusal: expected }) {
  for (const format of FORMATS) {
    const { refusal, crash } = formats[format];
    if (!refusal) t.fail(crash ?? `${format}: it was not refused`);
    t.like(refusal, expected);
    t.true(refusal.hint.length > 0 && refusal.message.endsWith(refusal.hint));
  }
}

for (const topic of readdirSync(CASES, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const folder = path.join(CASES, topic.name);
  const names = readdirSync(folder).filter(isCase);
  let reports;
  for (const name of names) {
    const stem = path.parse(name).name;
    test(`${topic.name}/${stem}`, async (t) => {
      const report = (await (reports ??= roundTrip(install(t, folder), names)))[name];
      const fault = report.refusal ? checkRefusal(t, report) : faultIn(report);
      if (fault) t.fail(fault);
      const { text, refusal } = report.formats.esm;
      if (refusal) checkGolden(t, path.join(folder, `${stem}.golden.txt`), `${refusal.message}\n`);
      else if (report.textVaries) t.pass(report.textVaries);
      else checkGolden(t, path.join(folder, `${stem}.golden.mjs`), text);
    });
  }
}
