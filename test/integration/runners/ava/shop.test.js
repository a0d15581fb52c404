import test from "ava";
import { serialize } from "closurepack";
import { liveAnswers, restoredAnswers } from "../fixtures/answers.js";
import { openShop } from "../fixtures/shop.js";

test.serial("the text matches its snapshot", async (t) => {
  t.snapshot((await serialize(await openShop())).text);
});

test.serial("the restored handler answers as the live one does", async (t) => {
  const handler = await openShop();
  const { text } = await serialize(handler);
  t.is(restoredAnswers(text), await liveAnswers(handler));
});
