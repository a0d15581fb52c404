import * as scope_dual$ from "@scope/dual";
import module$ from "node:module";
const scope_dual$2 = module$.createRequire(import.meta.url)("@scope/dual");

const dual_builds_mjs$ = {
  scope: ({ build, required }) => ({
    value: () => [build(), required()],
  }),
};

export default dual_builds_mjs$.scope({
  build: scope_dual$.build,
  required: scope_dual$2.build,
}).value;
