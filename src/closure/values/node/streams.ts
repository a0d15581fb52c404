// Streams that are at rest, and consoles that write to streams.
import type { Session } from "../../../v8/session.ts";
import { findDescriptor, ownValue, sourceTextOf } from "../../reflect.ts";
import { boundParts } from "../bound.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { emitter, plainEmitter } from "./emitters.ts";
import { builtIn, hidden, refuseIf, type Rows, type Steps, typeOf, variablesOf } from "./row.ts";

type State = Record<string, unknown>;

const EMPTY_FUNCTION = /^(?:function)?[\w\s]*\([\w\s]*\)\s*(?:=>)?\s*\{\s*\}$/;

/** The options of one side. A duplex stream spells them with a prefix. */
function sideOptions(state: State, side: "readable" | "writable", isDuplex: boolean): State {
  refuseIf(state.destroyed || state.errored, "a stream that was destroyed");
  refuseIf(!state.constructed, "a stream that is still opening");
  if (state[side] === false && isDuplex) return { [side]: false };
  refuseIf(state.ended || state.ending, "a stream that has ended");
  refuseIf(state.length, "a stream that holds buffered data");
  const { objectMode, highWaterMark, emitClose, autoDestroy, defaultEncoding } = state;
  const sizes = isDuplex
    ? { [`${side}ObjectMode`]: objectMode, [`${side}HighWaterMark`]: highWaterMark }
    : { objectMode, highWaterMark };
  return { ...sizes, emitClose, autoDestroy, ...(side === "readable" && { defaultEncoding }) };
}

function readableSteps(value: object, state: State): Steps {
  const { Readable, Transform } = builtIn("node:stream");
  const { pause, resume, setEncoding } = Readable.prototype;
  refuseIf((state.pipes as unknown[]).length, "a stream that is piped to another");
  refuseIf((state.decoder as State | null)?.lastNeed, "a stream that holds part of a character");
  // The new stream asks for data again, which must not be noticed.
  const read: unknown = findDescriptor(value, "_read")?.value;
  const isHarmless =
    read === Transform.prototype._read || (typeof read === "function" && EMPTY_FUNCTION.test(sourceTextOf(read)));
  refuseIf((state.reading || state.flowing) && !isHarmless, "a stream that is being read");
  refuseIf(
    state.flowing && ownValue(ownValue(value, "_events"), "resume"),
    "a flowing stream with a `resume` listener",
  );
  const steps: Steps = state.encoding ? [[setEncoding, state.encoding]] : [];
  return state.flowing === null ? steps : [...steps, [state.flowing ? resume : pause]];
}

function writableSteps(state: State): Steps {
  const { cork, setDefaultEncoding } = builtIn("node:stream").Writable.prototype;
  refuseIf(state.writing, "a stream that is in the middle of a write");
  const corks = Array.from({ length: state.corked as number }, (): Steps[number] => [cork]);
  return [[setDefaultEncoding, state.defaultEncoding], ...corks];
}

function stream(value: object, _: unknown, prototype: object): Recipe | undefined {
  const [readable, writable] = ["_readableState", "_writableState"].map(
    (key) => ownValue(value, key) as State | undefined,
  );
  if (!readable && !writable) return plainEmitter(value);
  const isDuplex = Boolean(readable && writable);
  const options = {
    ...(readable && sideOptions(readable, "readable", isDuplex)),
    ...(writable && { ...sideOptions(writable, "writable", isDuplex), decodeStrings: writable.decodeStrings }),
  };
  const setUp = [...(readable ? readableSteps(value, readable) : []), ...(writable ? writableSteps(writable) : [])];
  const recipe = emitter(value, prototype, { options, setUp, isPublic: (key) => key === "allowHalfOpen" });
  if (!readable?.dataEmitted) return recipe;
  refuseIf(recipe.callee === Object.create, "a stream that has been read, and whose constructor was called late");
  return { ...recipe, callee: "readStream", args: [recipe.callee, ...recipe.args], prototype };
}

function consoleOnStreams(value: object, session: Session, prototype: object): Recipe | undefined {
  const [stdout, stderr, ignoreErrors, times] = ["_stdout", "_stderr", "_ignoreErrors", "_times"].map((key) =>
    ownValue(value, key),
  );
  if (!stdout) return undefined;
  const isCounting = [times, hidden(value, "counts")].some((map) => (map as Map<string, unknown>).size > 0);
  refuseIf(
    isCounting || hidden(value, "kGroupIndent", "kGroupIndentationString"),
    "a console with an open group, counter or timer",
  );
  const type = typeOf(prototype);
  const saved = (variablesOf(session, type)("optionsMap") as WeakMap<object, Map<unknown, object>>).get(value);
  // Newer versions keep the options for each stream.
  const isByStream = saved !== undefined && Reflect.getPrototypeOf(saved)?.constructor.name === "SafeMap";
  refuseIf(
    isByStream && saved.get(stdout) !== saved.get(stderr),
    "a console with different options for its two streams",
  );
  const inspectOptions = isByStream ? saved.get(stdout) : saved;
  const colorMode = hidden(value, "kColorMode");
  const settings = {
    ignoreErrors,
    inspectOptions,
    groupIndentation: hidden(value, "kGroupIndentWidth"),
    ...(colorMode !== "auto" && { colorMode }),
  };
  // The constructor binds each method, and a subclass's or a replaced one has to be put back.
  const isReplaced = (key: string): boolean => {
    const method = ownValue(value, key);
    return typeof method !== "function" || boundParts(session, method)?.[0] !== ownValue(prototype, key);
  };
  const sample = Reflect.construct(type, [{ stdout: { write() {} } }]) as object;
  const keys = [
    ...Object.keys(sample).filter((key) => Object.hasOwn(value, key) && isReplaced(key)),
    ...keysBeyond(value, sample),
  ];
  return { callee: type, args: [{ stdout, stderr, ...settings }], keys };
}

export const STREAMS: Rows = {
  Readable: stream,
  Writable: stream,
  Duplex: stream,
  Transform: stream,
  PassThrough: stream,
  Console: consoleOnStreams,
};
