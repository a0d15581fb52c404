// Objects that share a hidden class have the same type, prototype, keys and flags. Twenty brand checks and a descriptor
// for each key cost more than the rest of reading a small object, so what one showed is kept for the others.
import { ensure } from "../../collections.ts";
import { hasDictionaryElements, hasFastProperties, haveSameHiddenClass, privateKeysOf } from "../../v8/natives.ts";
import { type Node, PLAIN } from "../graph.ts";

/** A hidden class of objects that have no brand. */
export interface Layout {
  sample: object;
  /** The node of an object whose properties are all plain, and which the hidden class fixes. */
  model?: Node | null;
}

const LAYOUTS_PER_PROTOTYPE = 8;
// One for each way in which the engine stores elements.
const ARRAYS = [[""], [0], [0.5]].flatMap((packed) => [packed, Object.assign(packed.slice(), { length: 2 })]);

/** Whether an array has no property but its elements, which are all plain. It may have holes. */
export function isOrdinaryArray(array: unknown[]): boolean {
  for (let index = 0; index < ARRAYS.length; index++) if (haveSameHiddenClass(ARRAYS[index]!, array)) return true;
  return false;
}

export class Layouts {
  readonly #byPrototype = new Map<object | null, Layout[]>();

  find(object: object): Layout | undefined {
    const layouts = this.#byPrototype.get(Reflect.getPrototypeOf(object));
    for (let index = 0; layouts && index < layouts.length; index++)
      if (haveSameHiddenClass(layouts[index]!.sample, object)) return layouts[index];
    return undefined;
  }

  add(sample: object): void {
    const layouts = ensure(this.#byPrototype, Reflect.getPrototypeOf(sample), () => []);
    if (layouts.unshift({ sample, model: undefined }) > LAYOUTS_PER_PROTOTYPE) layouts.pop();
  }

  /** Offers a node that has just been read as an ordinary object. */
  learn(object: object, node: Node): void {
    const layout = this.find(object);
    if (!layout || layout.model !== undefined || layout.sample === object) return;
    // Hidden classes say nothing of indices. A `stack` is read with care, and a `constructor` can make a prototype.
    const isFixed =
      node.properties.every(
        ({ key, flags }) => flags === PLAIN && typeof key === "string" && !/^(?:\d+|stack|constructor)$/.test(key),
      ) &&
      !node.extras &&
      hasFastProperties(object) &&
      !hasDictionaryElements(object) &&
      privateKeysOf(object).length === 0;
    layout.model = isFixed ? node : null;
  }
}
