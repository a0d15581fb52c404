/** Calls `work` with the process's arguments, prints its result or failure as the last line, and exits. */
export async function report(work) {
  const result = await work(...process.argv.slice(2)).catch((error) => ({ failure: String(error?.message ?? error) }));
  process.stdout.write(`\n${JSON.stringify(result)}\n`, () => process.exit());
}
