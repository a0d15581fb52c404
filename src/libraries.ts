// Libraries load when they are first needed. That can be in the middle of a walk, which must not wait.
import { createRequire } from "node:module";

function lazily<T>(name: string): () => T {
  let library: T | undefined;
  return () => (library ??= createRequire(import.meta.url)(name) as T);
}

export const loadAcorn = lazily<typeof import("acorn")>("acorn");
export const loadFflate = lazily<typeof import("fflate")>("fflate");
export const loadNft = lazily<typeof import("@vercel/nft")>("@vercel/nft");
export const loadResolveExports = lazily<typeof import("resolve.exports")>("resolve.exports");
