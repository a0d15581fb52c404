// Builds the tree of blocks and ties each reference to the one that binds it.
import {
  type Binding,
  type BindingKind,
  type Block,
  type BlockKind,
  DIRECT_EVAL,
  DYNAMIC_IMPORT,
  IMPORT_META,
  NEW_TARGET,
  type Reference,
  SUPER,
  SUPER_CALL,
  THIS,
} from "./model.ts";

export function createBlock(kind: BlockKind, parent: Block | undefined, start: number, repeats: boolean): Block {
  const block: Block = {
    kind,
    parent,
    depth: parent ? parent.depth + 1 : 0,
    start,
    frame: parent?.frame as Block,
    site: undefined,
    bindings: new Map(),
    captured: [],
    strict: parent?.strict ?? false,
    bindsThis: false,
    once: (parent?.once ?? true) && !repeats,
    repeats,
    seenByEval: false,
    extensible: false,
    ownName: undefined,
    mappedParameters: undefined,
  };
  if (kind === "function" || kind === "top") block.frame = block;
  return block;
}

export function declare(block: Block, name: string, kind: BindingKind, start: number): Binding {
  let binding = block.bindings.get(name);
  if (binding) binding.reassigned = true;
  else {
    binding = {
      name,
      kind,
      block,
      start,
      captured: false,
      reassigned: false,
      assignedByClosure: false,
      exported: false,
    };
    block.bindings.set(name, binding);
  }
  return binding;
}

export function markCaptured(binding: Binding): void {
  if (binding.captured || binding.kind === "private") return;
  binding.captured = true;
  // V8 keeps a function expression's own name, and leaves it out of `[[Scopes]]`.
  if (binding.kind === "own-name") binding.block.ownName = binding.name;
  else binding.block.captured.push(binding.name);
}

/** The block that a `var` written in `block` belongs to. */
export function varBlockOf(block: Block): Block {
  while (block.kind !== "body" && block !== block.frame) block = block.parent!;
  return block;
}

/** The block that gives code in `block` its `this` and `new.target`. */
export function thisBlockOf(block: Block): Block {
  while (!block.bindsThis) block = block.parent!;
  return block;
}

/** A function declared in a sloppy block is also a `var` of its function, unless a lexical name is in the way. */
export function hoistBlockFunction({ name, block, start }: Binding): void {
  const target = varBlockOf(block);
  for (let around = block.parent!; ; around = around.parent!) {
    const kind = around.bindings.get(name)?.kind;
    if (kind === "let" || kind === "const") return;
    if (around === target) break;
  }
  if (target.kind === "body" && target.parent!.bindings.has(name)) return;
  declare(target, name, "var", start).reassigned = true;
}

const BOUND_WITH_THIS = new Set([THIS, SUPER, SUPER_CALL, NEW_TARGET]);

export function resolve(reference: Reference): void {
  const { name, from } = reference;
  if (name === IMPORT_META || name === DYNAMIC_IMPORT) return;
  if (name === DIRECT_EVAL) return exposeToEval(from);
  const boundWithThis = BOUND_WITH_THIS.has(name);
  let behindWith = false;
  for (let block: Block | undefined = from; block; block = block.parent) {
    if (boundWithThis) {
      if (!block.bindsThis) continue;
      reference.to = block;
      return;
    }
    const binding = name === "arguments" ? argumentsOf(block) : block.bindings.get(name);
    if (binding) {
      reference.to = block;
      binding.reassigned ||= reference.written;
      binding.assignedByClosure ||= reference.written && block.frame !== from.frame;
      if (behindWith || block.frame !== from.frame) markCaptured(binding);
      return;
    }
    behindWith ||= block.kind === "with";
  }
}

function argumentsOf(block: Block): Binding | undefined {
  const { site, bindings } = block;
  const declared = bindings.get("arguments");
  if (declared || !block.bindsThis || block.kind !== "function" || !site) return declared;
  if (!block.strict && site.parameters.every(({ type }) => type === "Identifier")) {
    block.mappedParameters = site.parameters.map((parameter) => (parameter as { name: string }).name);
    for (const name of block.mappedParameters) {
      markCaptured(bindings.get(name)!);
      bindings.get(name)!.reassigned = true;
    }
  }
  return declare(block, "arguments", "arguments", block.start);
}

function exposeToEval(from: Block): void {
  if (!from.strict) varBlockOf(from).extensible = true;
  let ownsArguments = true;
  for (let block: Block | undefined = from; block; block = block.parent) {
    if (block.bindsThis && ownsArguments) {
      const binding = argumentsOf(block);
      if (binding) markCaptured(binding);
      ownsArguments = false;
    }
    if (block.seenByEval) continue;
    block.seenByEval = true;
    for (const binding of block.bindings.values()) {
      if (binding.kind !== "arguments") markCaptured(binding);
      if (binding.kind === "var" || binding.kind === "let") binding.reassigned = true;
    }
  }
}
