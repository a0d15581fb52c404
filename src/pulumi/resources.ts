// An instance of a `doNotCapture` class, such as a resource, travels with its data and methods but not its class.
import { copyPrivateState, sourceTextOf } from "../core.ts";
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

/** Whether the object is an instance of a `doNotCapture` class. */
export const hasUncapturedClass = (value: object): boolean => isUncapturedPrototype(Reflect.getPrototypeOf(value));

/**
 * Names a method that reads a static member of its own class, where that class has private names. The output then has
 * a bare copy of the class for the sake of those names, on which the member would be undefined.
 */
export function findStaticUse(object: object): string | undefined {
  const textOf = (fn: unknown): string => (typeof fn === "function" ? sourceTextOf(fn) : "");
  for (let each = Reflect.getPrototypeOf(object); isUncapturedPrototype(each); each = Reflect.getPrototypeOf(each)) {
    const { constructor, ...members } = Object.getOwnPropertyDescriptors(each) as PropertyDescriptorMap;
    const { name } = (constructor as PropertyDescriptor).value as Function;
    if (!/^[\w$]+$/.test(name) || !/\.#[\w$]/.test(textOf((constructor as PropertyDescriptor).value))) continue;
    const use = new RegExp(`(?<![\\w$.])${name.replaceAll("$", "\\$")}\\.#?[\\w$]+`);
    for (const [key, { value, get, set }] of Object.entries(members)) {
      const [found] = use.exec([value, get, set].map(textOf).join()) ?? [];
      if (found) return `${key} reads ${found}`;
    }
  }
  return undefined;
}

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
