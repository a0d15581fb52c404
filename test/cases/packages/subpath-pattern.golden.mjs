import * as scope_dual_tools_trim$ from "@scope/dual/tools/trim";

const subpath_pattern_mjs$ = {
  scope: ({ trim }) => ({
    value: () => trim(" a "),
  }),
};

export default subpath_pattern_mjs$.scope({
  trim: scope_dual_tools_trim$.default,
}).value;
