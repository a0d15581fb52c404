import { secret } from "./modules/secret.mjs";
const config = { host: "db.test", password: secret };
export const value = () => config.host;

export const observe = (read) => read();
