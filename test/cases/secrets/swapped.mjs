import { secret } from "./modules/secret.mjs";
export const value = () => secret;
export const options = { replace: (held) => (held === secret ? "placeholder" : undefined) };

export const observe = (read) => read();
export const expected = "placeholder";
