import settings$ from "settings";

const external_mjs$ = {
  scope: ({ greet }) => ({
    value: () => greet(),
  }),
};

export default external_mjs$.scope({
  greet: settings$.greet,
}).value;
