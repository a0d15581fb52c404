import linked$ from "linked";

const pnpm_store_mjs$ = {
  scope: ({ makeHidden, thing }) => ({
    value: () => [thing.kind(), makeHidden().constructor === thing.constructor],
  }),
};

export default pnpm_store_mjs$.scope({
  makeHidden: linked$.makeHidden,
  thing: {
    __proto__: linked$.hidden.Thing.prototype,
  },
}).value;
