import { readsGlobal } from "./modules/reads-global.mjs";
const escape = { local: true };
const structuredClone = () => "local";
export const value = [readsGlobal, () => [escape, structuredClone()], escape, structuredClone];

export const observe = ([global, local]) => [global(), local()];
