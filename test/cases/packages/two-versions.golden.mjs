import older$ from "older";
import simple$ from "simple";

const two_versions_mjs$ = {
  scope: ({ repeat, double }) => ({
    value: () => [double(2), repeat(2)],
  }),
};

export default two_versions_mjs$.scope({
  repeat: older$.double,
  double: simple$.double,
}).value;
