class Credentials { user = "admin"; [Symbol.for("closurepack.replace")]({ refuse }) { return refuse("credentials stay here"); } }
const credentials = new Credentials();
export const value = () => credentials.user;

export const refusal = { code: "forbidden", path: ["value", "credentials"] };
