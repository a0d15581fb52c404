// An instance of a `doNotCapture` class, such as a resource, travels with its data and methods but not its class.
import { copyPrivateState } from "../core.ts";
import { isMarked } from "./marks.ts";

/** Links that only the engine follows. They lead to every other resource, the function's own included. */
const ENGINE_LINKS = [
  "__parentResource",
  "__childResources",
  "__providers",
  "__prov",
  "__transformations",
  "__aliases",
];

const isUncapturedPrototype = (prototype: object | null): prototype is object =>
  prototype !== null && isMarked(Reflect.getOwnPropertyDescriptor(prototype, "constructor")?.value, "doNotCapture");

export const hasUncapturedClass = (value: object): boolean => isUncapturedPrototype(Reflect.getPrototypeOf(value));

/** A copy whose prototypes are plain objects. `copies` keeps them shared between instances. */
export function detachFromClass(object: object, copies: Map<object, object>): object {
  let copy = copies.get(object);
  if (!copy) {
    const prototype = Reflect.getPrototypeOf(object);
    const descriptors = Object.getOwnPropertyDescriptors(object) as PropertyDescriptorMap;
    if (isMarked(object, "__pulumiResource")) for (const key of ENGINE_LINKS) delete descriptors[key];
    const parent = isUncapturedPrototype(prototype) ? detachFromClass(prototype, copies) : prototype;
    copies.set(object, (copy = Object.create(parent, descriptors) as object));
    copyPrivateState(object, copy);
  }
  return copy;
}
