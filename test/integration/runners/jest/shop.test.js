import { serialize } from "closurepack";
import { liveAnswers, restoredAnswers } from "../fixtures/answers.js";
import { openShop } from "../fixtures/shop.js";

test("the text matches its snapshot", async () => {
  expect((await serialize(await openShop())).text).toMatchSnapshot();
});

test("the restored handler answers as the live one does", async () => {
  const handler = await openShop();
  const { text } = await serialize(handler);
  expect(restoredAnswers(text)).toBe(await liveAnswers(handler));
});
