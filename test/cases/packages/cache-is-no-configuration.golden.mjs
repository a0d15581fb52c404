import memo$ from "memo";

const cache_is_no_configuration_mjs$ = {
  scope: ({ square }) => ({
    value: () => [square(3), square(4)],
  }),
};

export default cache_is_no_configuration_mjs$.scope({
  square: memo$.square,
}).value;
