import { test } from "node:test";
import { serialize } from "closurepack";
import { liveAnswers, restoredAnswers } from "../fixtures/answers.js";
import { openShop } from "../fixtures/shop.js";

await test("the text matches its snapshot", async (t) => {
  t.assert.snapshot((await serialize(await openShop())).text, { serializers: [String] });
});

await test("the restored handler answers as the live one does", async (t) => {
  const handler = await openShop();
  const { text } = await serialize(handler);
  t.assert.strictEqual(restoredAnswers(text), await liveAnswers(handler));
});
