// ArrayBuffers and their views.
import { types } from "node:util";
import { append } from "../../collections.ts";
import { Refusal } from "../../errors.ts";
import { hasOtherThreads } from "../../v8/threads.ts";
import type { Session } from "../../v8/session.ts";
import { namedKeysOf } from "../../v8/hidden.ts";
import type { BufferShape, CallShape, Node } from "../graph.ts";
import { blame, type Nodes } from "../nodes.ts";
import { builtInGet, succeeds } from "../reflect.ts";
import type { Builder } from "./builder.ts";
import { readProperties } from "./properties.ts";
import { untouched } from "./untouched.ts";

const LONGEST_TO_LIST = 256;
const ALIGNMENT = 8;

interface PooledView {
  node: Node;
  start: number;
  end: number;
}

export class Binary {
  readonly #nodes: Nodes;
  readonly #builder: Builder;
  readonly #session: Session;
  readonly #pools = new Map<ArrayBuffer, PooledView[]>();

  constructor(nodes: Nodes, builder: Builder, session: Session) {
    this.#nodes = nodes;
    this.#builder = builder;
    this.#session = session;
  }

  readBuffer(node: Node, buffer: ArrayBufferLike): void {
    const isShared = types.isSharedArrayBuffer(buffer);
    if (isShared && hasOtherThreads(this.#session))
      throw new Refusal("a SharedArrayBuffer, whose memory other threads may be using");
    const type = isShared ? "SharedArrayBuffer" : "ArrayBuffer";
    const prototype = untouched()[type].prototype as ArrayBuffer;
    const canResize = Reflect.get(prototype, isShared ? "growable" : "resizable", buffer) as boolean;
    if (isShared && canResize)
      throw new Refusal("a growable SharedArrayBuffer, whose views may or may not follow its length");
    const maxByteLength = canResize ? builtInGet(prototype, "maxByteLength", buffer) : undefined;
    const isDetached = !isAttached(buffer);
    node.shape = {
      ...this.#bufferShape(isDetached ? Buffer.alloc(0) : bytesOf(buffer)),
      maxByteLength,
      isShared,
      isDetached,
    };
    readProperties(this.#nodes, node, buffer, Reflect.ownKeys(buffer));
    this.#builder.readPrototype(node, buffer, globalThis[type].prototype);
  }

  readView(node: Node, view: ArrayBufferView): void {
    const isArray = types.isTypedArray(view);
    const base = (
      isArray ? Reflect.getPrototypeOf(untouched().Uint8Array.prototype) : untouched().DataView.prototype
    ) as Uint8Array;
    const type = (
      isArray ? Reflect.get(globalThis, builtInGet(base, Symbol.toStringTag, view)) : DataView
    ) as Uint8ArrayConstructor;
    const buffer = builtInGet(base, "buffer", view) as ArrayBuffer;
    const isDetached = !isAttached(buffer);
    if (!isDetached && !succeeds(() => (isArray ? base.at.call(view, 0) : builtInGet(base, "byteLength", view)))) {
      throw new Refusal("a view that lies outside its buffer");
    }
    const [start, size] = isDetached
      ? [0, 0]
      : [builtInGet(base, "byteOffset", view), builtInGet(base, "byteLength", view)];
    const unit = type.BYTES_PER_ELEMENT ?? 1;
    const isBuffer = Reflect.getPrototypeOf(view) === Buffer.prototype;
    const isPooled = types.isArrayBuffer(buffer) && (this.#pools.has(buffer) || isPool(buffer));
    if (isPooled) append(this.#pools, buffer, { node, start, end: start + size });
    const length =
      !isDetached && tracksLength(buffer, start + size, unit, () => builtInGet(base, "byteLength", view))
        ? []
        : [size / unit];
    const count = isArray ? size / unit : 0;
    this.#builder.follow(node, view, {
      ...(isBuffer ? { callee: Reflect.get(Buffer, "from"), prototype: Buffer.prototype } : { callee: type }),
      args: [isPooled ? undefined : buffer, start, ...length],
      keys: count > LONGEST_TO_LIST ? namedKeysOf(this.#session, view) : Reflect.ownKeys(view).slice(count),
    });
  }

  /** Small Buffers are cut from a shared pool. Each run of overlapping views gets a buffer of just its own bytes. */
  finish(): void {
    for (const [pool, views] of this.#pools) {
      const whole = this.#nodes.nodeOf(pool);
      for (const run of overlappingRuns(views)) {
        const first = run[0]!;
        const end = run.reduce((last, view) => Math.max(last, view.end), 0);
        const isBytewise = run.length === 1 && first.start % ALIGNMENT !== 0;
        const padding = isBytewise ? 0 : first.start % ALIGNMENT;
        const bytes = Buffer.concat([Buffer.alloc(padding), new Uint8Array(pool, first.start, end - first.start)]);
        const buffer =
          whole ??
          this.#nodes.create(
            blame(first.node, () => this.#bufferShape(bytes)),
            first.node,
          );
        for (const { node, start } of run)
          (node.shape as CallShape).args.splice(0, 2, buffer, whole ? start : start - first.start + padding);
      }
    }
  }

  #bufferShape(bytes: Buffer): BufferShape {
    this.#nodes.checkText(bytes);
    this.#nodes.weigh(Math.ceil((bytes.length * 4) / 3));
    return { kind: "buffer", base64: bytes.toString("base64") };
  }
}

// `Buffer.from` would read `byteLength`, which the program may have overridden.
const bytesOf = (buffer: ArrayBufferLike): Buffer =>
  Object.setPrototypeOf(new Uint8Array(buffer), Buffer.prototype) as Buffer;
const isAttached = (buffer: ArrayBufferLike): boolean => succeeds(() => new Uint8Array(buffer, 0, 0));
const sizeOf = (buffer: ArrayBuffer): number => builtInGet(untouched().ArrayBuffer.prototype, "byteLength", buffer);
const isResizable = (buffer: ArrayBuffer): boolean =>
  builtInGet(untouched().ArrayBuffer.prototype, "resizable", buffer);

/** Node marks its pools as untransferable. */
function isPool(buffer: ArrayBuffer): boolean {
  const threads = process.getBuiltinModule("node:worker_threads") as {
    isMarkedAsUntransferable?: (value: object) => boolean;
  };
  // Node 20 has no test for the mark. It skips a marked buffer in a transfer list, and rejects any other listed twice.
  return (
    threads.isMarkedAsUntransferable?.(buffer) ??
    (sizeOf(buffer) === Buffer.poolSize && succeeds(() => structuredClone(0, { transfer: [buffer, buffer] })))
  );
}

function overlappingRuns(views: PooledView[]): PooledView[][] {
  const runs: PooledView[][] = [];
  let end = -1;
  for (const view of views.toSorted((a, b) => a.start - b.start)) {
    if (view.start >= end) runs.push([]);
    runs.at(-1)!.push(view);
    end = Math.max(end, view.end);
  }
  return runs;
}

/** Nothing says whether a view follows its buffer's length, so the buffer is resized for a moment. */
function tracksLength(buffer: ArrayBuffer, end: number, unit: number, viewSize: () => number): boolean {
  if (!types.isArrayBuffer(buffer) || !isResizable(buffer)) return false;
  const [size, before] = [sizeOf(buffer), viewSize()];
  if (size - end >= unit) return false;
  const trial =
    size + unit <= builtInGet(untouched().ArrayBuffer.prototype, "maxByteLength", buffer) ? size + unit : end - unit;
  if (trial < end - before) return false;
  const tail = new Uint8Array(buffer).slice(trial);
  untouched().ArrayBuffer.prototype.resize.call(buffer, trial);
  const canGrow = trial > size;
  let tracks = false;
  succeeds(() => (tracks = canGrow ? viewSize() > before : viewSize() === before - unit));
  untouched().ArrayBuffer.prototype.resize.call(buffer, size);
  if (!canGrow) new Uint8Array(buffer).set(tail, trial);
  return tracks;
}
