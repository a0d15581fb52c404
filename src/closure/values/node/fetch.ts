// The types of `fetch`. Naming one of their globals loads Node's whole HTTP client, so only a row does it.
import { Refusal } from "../../../errors.ts";
import type { Session } from "../../../v8/session.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { builtIn, hidden, readAll, refuseIf, type Rows, type Steps, variablesOf } from "./row.ts";

interface HeadersList {
  headersMap: Map<string, { name: string; value: string }>;
}

/** The public iterator sorts the names and lowers their case, and `fetch` sends them as they were given. */
function headerPairs(headers: Headers): string[][] {
  const cookies = Headers.prototype.getSetCookie.call(headers);
  const list = hidden<HeadersList>(headers, "#headersList", "headers list")!;
  const table = list.headersMap ?? hidden(list, "headers map");
  return [...table].flatMap(([key, { name, value }]) =>
    (key === "set-cookie" ? cookies : [value]).map((each) => [name, each]),
  );
}

function headers(value: Headers): Recipe {
  const pairs = headerPairs(value);
  refuseIf(hidden(value, "#guard", "guard") === "immutable", "headers that are immutable");
  return { callee: Headers, args: [pairs], keys: keysBeyond(value, new Headers()) };
}

/** The body and headers of a request or a response. A body of text would bring a content type of its own. */
function message(value: object, prototype: object, noun: string): { body: unknown; headers: string[][] } {
  const { bodyUsed, headers: own } = readAll(prototype, value, "bodyUsed headers");
  const { body } = hidden<{ body: { source: unknown; stream: ReadableStream } | null }>(value, "#state", "state")!;
  refuseIf(bodyUsed || body?.stream.locked, `${noun} whose body has been read`);
  const source = body?.source ?? null;
  refuseIf(
    body && typeof source !== "string" && !ArrayBuffer.isView(source),
    `${noun} whose body is a stream, a form or a blob`,
  );
  const isBareText = typeof source === "string" && !Headers.prototype.has.call(own, "content-type");
  return { body: isBareText ? new TextEncoder().encode(source) : source, headers: headerPairs(own as Headers) };
}

function request(value: Request, session: Session, prototype: object): Recipe {
  const { url, referrer, ...init } = readAll(
    prototype,
    value,
    "url method mode credentials cache redirect referrer referrerPolicy integrity keepalive",
  );
  const signal = Reflect.get(prototype, "signal", value) as AbortSignal;
  const followers = variablesOf(session, Request)("requestSignals") as WeakMap<object, unknown> | undefined;
  refuseIf(
    signal.aborted || hidden(value, "abortController") || followers?.has(signal),
    "a Request that follows an AbortSignal",
  );
  refuseIf(hidden(value, "#dispatcher", "dispatcher"), "a Request with a dispatcher");
  const args = [
    url,
    { ...init, ...(referrer !== "about:client" && { referrer }), ...message(value, prototype, "a Request") },
  ];
  return { callee: Request, args, keys: keysBeyond(value, new Request(url as string)) };
}

function response(value: Response, _: unknown, prototype: object): Recipe {
  const {
    type,
    url,
    status,
    statusText,
    headers: own,
  } = readAll(prototype, value, "type url status statusText headers");
  refuseIf(url, "a Response that came from the network");
  const keys = keysBeyond(value, new Response());
  if (type === "error") return { callee: Response.error, args: [], prototype, keys };
  // Only `Response.redirect` makes these.
  if (hidden(own as object, "#guard", "guard") === "immutable") {
    return { callee: Response.redirect, args: [Headers.prototype.get.call(own, "location"), status], prototype, keys };
  }
  const { body, ...init } = message(value, prototype, "a Response");
  return { callee: Response, args: [body, { status, statusText, ...init }], keys };
}

function form(value: FormData): Recipe {
  const { append, entries } = FormData.prototype;
  const steps: Steps = Array.from(entries.call(value), (entry) => [append, ...entry]);
  return { callee: FormData, args: [], steps, keys: keysBeyond(value, new FormData()) };
}

interface BlobHandle {
  getReader(): { pull(receive: (status: number, chunk?: ArrayBuffer) => void): void };
}

/** The public ways to read a blob are all asynchronous. Its reader answers at once for bytes that are in memory. */
function bytesOf(blob: Blob): Uint8Array {
  const size = Reflect.get(Blob.prototype, "size", blob) as number;
  refuseIf(hidden(blob, "kNotCloneable"), "a Blob that reads from a file");
  const [bytes, reader] = [new Uint8Array(size), hidden<BlobHandle>(blob, "kHandle")!.getReader()];
  for (let filled = 0; filled < size;) {
    let answer: { status: number; chunk?: ArrayBuffer } | undefined;
    reader.pull((status, chunk) => (answer = { status, chunk }));
    if (!answer || (answer.status <= 0 && !answer.chunk)) throw new Refusal("a Blob that reads from a file");
    bytes.set(new Uint8Array(answer.chunk ?? new ArrayBuffer(0)), filled);
    filled += answer.chunk?.byteLength ?? 0;
  }
  return bytes;
}

function blob(value: Blob): Recipe {
  return {
    callee: Blob,
    args: [[bytesOf(value)], readAll(Blob.prototype, value, "type")],
    keys: keysBeyond(value, new Blob([])),
  };
}

/** In Node 22, a slice has a class of its own that no export leads to. */
function slicedBlob(value: Blob, _: unknown, prototype: object): Recipe {
  const { args, keys } = blob(value);
  const whole = new Blob(...(args as ConstructorParameters<typeof Blob>));
  return { callee: "invoke", args: [Blob.prototype.slice, whole, 0, whole.size, whole.type], prototype, keys };
}

function file(value: Blob, _: unknown, prototype: object): Recipe {
  const { File } = builtIn("node:buffer");
  const { name, ...options } = readAll(prototype, value, "name type lastModified");
  return { callee: File, args: [[bytesOf(value)], name, options], keys: keysBeyond(value, new File([], "")) };
}

export const FETCH: Rows = {
  Headers: headers,
  Request: request,
  Response: response,
  FormData: form,
  Blob: blob,
  TransferableBlob: slicedBlob,
  File: file,
};
