// Large plain data is written as JSON, which has no identity. A part that anything else refers to must stay out of it.
import test from "ava";
import { runProgram } from "./support/program.mjs";

test("parts of large data keep their identity, however they are reached", async (t) => {
  const main = async () => {
    const table = () => Array.from({ length: 600 }, (_, id) => ({ id, name: `row ${id}`, tags: [id, { deep: id }] }));
    const tables = Array.from({ length: 7 }, table);
    const captured = tables[1][500].tags;
    const heir = Object.create(tables[3][500]);
    tables[4][500].tags.push(tables[4]);
    function Made() {}
    Made.prototype = tables[5][500];
    Object.assign(tables[6][500], { id: -0, name: undefined });
    const weak = new WeakMap([[tables[2][500].tags[1], "found"]]);
    await save("out.mjs", { tables, get: () => captured, weak, heir, Made });
    return (await serialize(tables[0])).text.includes("JSON.parse(");
  };
  const { result, load } = await runProgram(t, main);
  const use = ({ tables, get, weak, heir, Made }) => [
    tables[0][599].tags[1].deep === 599,
    get() === tables[1][500].tags,
    weak.get(tables[2][500].tags[1]) === "found",
    Object.getPrototypeOf(heir) === tables[3][500],
    tables[4][500].tags[2] === tables[4],
    Made.prototype === tables[5][500],
    Object.is(tables[6][500].id, -0) && "name" in tables[6][500],
  ];
  t.true(result);
  t.deepEqual(await load("out.mjs", use), Array(7).fill(true));
});
