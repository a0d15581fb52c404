// ICU shows nothing of what a decoder holds between two chunks. It shows in how the decoder reads what comes next.
import { Refusal } from "../../../errors.ts";
import { refuseIf } from "./row.ts";

interface Encoding {
  /** Bytes that complete a character after any one byte, and that each mode of the decoder reads in its own way. */
  probe: number[];
  /** Bytes that put a new decoder into each of its modes. */
  modes: number[][];
}

const ESCAPE = 0x1b;
const DOUBLE_BYTE: Encoding = { probe: [0xa1, 0xa1], modes: [[]] };
const ENCODINGS = new Map<string, Encoding>([
  // After its first character, a stream's byte order mark is text.
  ["utf-16le", { probe: [0xff, 0xfe], modes: [[], [0x41, 0]] }],
  ["utf-16be", { probe: [0xfe, 0xff], modes: [[], [0, 0x41]] }],
  [
    "iso-2022-jp",
    { probe: [0x5c, 0x21], modes: [[], [ESCAPE, 0x28, 0x4a], [ESCAPE, 0x28, 0x49], [ESCAPE, 0x24, 0x42]] },
  ],
  ..."big5 euc-jp euc-kr gb18030 gbk shift_jis".split(" ").map((name): [string, Encoding] => [name, DOUBLE_BYTE]),
]);

function decode(decoder: object, bytes: number[], stream: boolean): string {
  try {
    return TextDecoder.prototype.decode.call(decoder, Uint8Array.from(bytes), { stream });
  } catch {
    return "\uFFFD";
  }
}

/** Leaves the decoder as new. */
const answerOf = (decoder: object, probe: number[]): string[] => [
  decode(decoder, probe, true),
  decode(decoder, [], false),
];

/** Bytes that put a new decoder into the state of this one. Finding them resets it, so it is given them too. */
export function heldBytes(decoder: object, encoding: string, ignoreBOM: boolean): Uint8Array {
  const { probe, modes } = ENCODINGS.get(encoding) ?? {};
  if (!probe) return new Uint8Array();
  const answer = answerOf(decoder, probe);
  const sample = new TextDecoder(encoding, { ignoreBOM });
  const explains = (bytes: number[]): boolean => {
    decode(sample, bytes, true);
    return answerOf(sample, probe).join() === answer.join();
  };
  const unfinished = (): number[][] =>
    modes!.flatMap((mode) => Array.from({ length: 256 }, (_, byte) => [...mode, byte]));
  const bytes = answer[0]!.includes("\uFFFD") ? undefined : (modes!.find(explains) ?? unfinished().find(explains));
  if (!bytes) {
    const hint = "Node cannot show those bytes without dropping them. Let the decoder finish its stream first.";
    throw new Refusal("a TextDecoder that was in the middle of a long character", "unserializable", hint);
  }
  decode(decoder, bytes, true);
  // The decoder does not show whether it would drop the mark or keep it as text.
  refuseIf(
    encoding.startsWith("utf-16") && !ignoreBOM && bytes.join() === String(probe[0]),
    "a TextDecoder that may hold half of a byte order mark",
  );
  return Uint8Array.from(bytes);
}
