import { Refusal } from "../errors.ts";

const SECRET_NAME = /(?:key|token|secret|passw(?:or)?d|passphrase|credential)s?(?![a-z])|(?:^|_)(?:pass|secret)/i;
// A variable that says where a secret is kept does not hold one.
const POINTER_NAME = /_(?:file|path|dir)$/i;
const PASSWORD_IN_URL = /^[a-z][\w+.-]*:\/\/[^:/?#]*:([^/?#]+)@/i;
const SHORTEST_SECRET = 12;

/** The texts that give a secret away: itself, and what URLs, JSON, hex and Base64 make of it. */
function formsOf(secret: string): Set<string> {
  const bytes = Buffer.from(secret);
  // In a longer text, as in Basic authentication, Base64's groups of three bytes can start at any of these.
  const groups = [0, 1, 2].map((start) => bytes.subarray(start, bytes.length - ((bytes.length - start) % 3)));
  return new Set([
    secret,
    encodeURIComponent(secret.toWellFormed()),
    JSON.stringify(secret).slice(1, -1),
    bytes.toString("hex"),
    ...groups.flatMap((group) => [group.toString("base64"), group.toString("base64url")]),
  ]);
}

/** Makes a function that gives the name of a secret that some content holds. Short secrets would match by chance. */
export function secretFinder(
  secrets: [name: string, value: string][],
): (content: string | Buffer) => string | undefined {
  const forms = secrets
    .filter(([, value]) => value.length >= SHORTEST_SECRET)
    .flatMap(([name, value]) => Array.from(formsOf(value), (form) => ({ name, form })));
  return (content) => {
    if (content.length < SHORTEST_SECRET) return undefined;
    for (const { name, form } of forms) if (form.length <= content.length && content.includes(form)) return name;
    return undefined;
  };
}

function secretsOfEnvironment(): [name: string, value: string][] {
  // `Object.entries` takes twice as long on the environment.
  return Object.getOwnPropertyNames(process.env).flatMap((name): [string, string][] => {
    const value = process.env[name] ?? "";
    const password = PASSWORD_IN_URL.exec(value)?.[1];
    const isNamedSecret = SECRET_NAME.test(name) && !POINTER_NAME.test(name);
    return [...(isNamedSecret ? [value] : []), ...(password ? [password] : [])].map((secret) => [name, secret]);
  });
}

/** Keeps the secrets that environment variables hold out of the output. */
export class Secrets {
  readonly #find: ReturnType<typeof secretFinder>;

  constructor(allowSecrets: boolean) {
    this.#find = secretFinder(allowSecrets ? [] : secretsOfEnvironment());
  }

  /** Undefined for content that holds no secret. */
  refusalFor(content: string | Buffer): Refusal | undefined {
    const name = this.#find(content);
    if (name === undefined) return undefined;
    const hint = `Read process.env.${name} inside the function, swap it with \`replace\`, or set \`allowSecrets\`.`;
    return new Refusal(`the value of the environment variable ${name}`, "secret", hint);
  }
}
