import { Refusal } from "../errors.ts";

const SECRET_NAME = /(?:key|token|secret|passw(?:or)?d|passphrase|credential)s?(?![a-z])|(?:^|_)(?:pass|secret)/i;
// A variable that says where a secret is kept does not hold one.
const POINTER_NAME = /_(?:file|path|dir)$/i;
const SHORTEST_SECRET = 12;

/** Keeps the values of secret-looking environment variables out of the output. */
export class Secrets {
  readonly #secrets: [name: string, value: string][];

  constructor(allowSecrets: boolean) {
    const names = allowSecrets
      ? []
      : Object.keys(process.env).filter((name) => SECRET_NAME.test(name) && !POINTER_NAME.test(name));
    this.#secrets = names
      .map((name): [string, string] => [name, process.env[name]!])
      .filter(([, value]) => value.length >= SHORTEST_SECRET)
      // A URL holds its password and query percent-encoded.
      .flatMap(([name, value]) =>
        [...new Set([value, encodeURIComponent(value.toWellFormed())])].map((form): [string, string] => [name, form]),
      );
  }

  refusalFor(content: string | Buffer): Refusal | undefined {
    if (content.length < SHORTEST_SECRET) return undefined;
    for (const [name, value] of this.#secrets) {
      if (!content.includes(value)) continue;
      const hint = `Read process.env.${name} inside the function, swap it with \`replace\`, or set \`allowSecrets\`.`;
      return new Refusal(`the value of the environment variable ${name}`, "secret", hint);
    }
    return undefined;
  }
}
