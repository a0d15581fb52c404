import settings$ from "settings";

const external_mjs$ = {
  scope: ({ greet }) => ({ value: () => greet() }).value,
};

export default external_mjs$.scope({
  greet: settings$.greet,
});
