import { secret } from "./modules/secret.mjs";
export const value = () => secret;
export const options = { allowSecrets: true };

export const observe = (read) => read();
