// URLs, media types and text codecs.
import type { StringDecoder } from "node:string_decoder";
import { MIMEParams, MIMEType } from "node:util";
import { builtInGet, ownValue } from "../../reflect.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { heldBytes } from "./decoders.ts";
import { builtIn, hidden, readAll, refuseIf, type Rows, type Steps } from "./row.ts";

function textDecoder(value: object): Recipe {
  const { encoding, ...options } = readAll(TextDecoder.prototype, value, "encoding fatal ignoreBOM");
  const sample = new TextDecoder(encoding as string, options);
  // UTF-8 leaves its fast path for good at the first `stream: true`. What the converter holds then cannot be seen.
  const hasStreamed = hidden(value, "kUTF8FastPath") !== hidden(sample, "kUTF8FastPath") || hidden(value, "chunk");
  refuseIf(hasStreamed, "a TextDecoder that has decoded a stream");
  // Any character takes a UTF-8 stream past its byte order mark.
  const held = hidden(value, "BOM seen")
    ? Uint8Array.of(0x41)
    : heldBytes(value, encoding as string, options.ignoreBOM as boolean);
  const steps: Steps = held.length > 0 ? [[TextDecoder.prototype.decode, held, { stream: true }]] : [];
  return { callee: TextDecoder, args: [encoding, options], steps, keys: keysBeyond(value, sample) };
}

function stringDecoder(value: StringDecoder, _: unknown, prototype: object): Recipe | undefined {
  if (!hidden(value, "kNativeDecoder")) return undefined;
  const { StringDecoder } = builtIn("node:string_decoder");
  const { lastChar, lastNeed, lastTotal } = readAll(prototype, value, "lastChar lastNeed lastTotal") as {
    lastChar: Buffer;
    lastNeed: number;
    lastTotal: number;
  };
  const held = Uint8Array.from(lastChar.subarray(0, lastTotal - lastNeed));
  const steps: Steps = held.length > 0 ? [[StringDecoder.prototype.write, held]] : [];
  return {
    callee: StringDecoder,
    args: [ownValue(value, "encoding")],
    steps,
    keys: keysBeyond(value, new StringDecoder()),
  };
}

function mimeParams(value: MIMEParams): Recipe {
  const { entries, set } = MIMEParams.prototype;
  return { callee: MIMEParams, args: [], steps: Array.from(entries.call(value), (entry) => [set, ...entry]) };
}

export const TEXT: Rows = {
  URL: (url: URL) => ({ callee: URL, args: [builtInGet(URL.prototype, "href", url)] }),
  URLSearchParams: (params: URLSearchParams) => ({
    callee: URLSearchParams,
    args: [URLSearchParams.prototype.toString.call(params)],
  }),
  TextEncoder: (encoder: object) => ({ callee: TextEncoder, args: [], keys: keysBeyond(encoder, new TextEncoder()) }),
  TextDecoder: textDecoder,
  StringDecoder: stringDecoder,
  MIMEType: (type: MIMEType) => ({ callee: MIMEType, args: [MIMEType.prototype.toString.call(type)] }),
  MIMEParams: mimeParams,
};
