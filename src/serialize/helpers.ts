// The functions that an output defines for itself, each only where it is used. `@name` is another of them.
import type { Helper } from "../closure/graph.ts";
import { NODE_HELPERS } from "../closure/values/node/helpers.ts";
import type { Namer } from "./names.ts";

type OwnHelper =
  | "above"
  | "buffer"
  | "define"
  | "expose"
  | "global"
  | "inside"
  | "pinned"
  | "privates"
  | "remove"
  | "stamp"
  | "steps"
  | "withCopies"
  | "collect"
  | "located";
export type HelperName = Helper | OwnHelper;

const SOURCES: Record<HelperName, string> = {
  ...NODE_HELPERS,
  // Stands between a method and its home object's prototype, which may change.
  above: `(home) => new Proxy({}, {
  get: (_, key, receiver) => Reflect.get(Object.getPrototypeOf(home), key, receiver),
  set: (_, key, value, receiver) => Reflect.set(Object.getPrototypeOf(home), key, value, receiver),
})`,
  advance: `(collection, method, count, ...passed) => {
  const { has, set, add } = ([Set.prototype.values, Set.prototype.entries].includes(method) ? Set : Map).prototype;
  for (const key of passed) if (!has.call(collection, key)) (set ?? add).call(collection, key);
  const iterator = method.call(collection);
  while (count-- > 0) iterator.next();
  return iterator;
}`,
  arguments: `(isStrict) => (isStrict ? function () { "use strict"; return arguments; } : Function("return arguments"))()`,
  bind: `(target, ...rest) => Function.prototype.bind.call(target, ...rest)`,
  // `bind` reads its target's name, length and prototype. This hands it a function that only forwards.
  bindUnseen: `(isConstructor, target, ...rest) => {
  const forward = new Proxy(isConstructor ? function () {} : () => {}, {
    apply: (_, receiver, args) => Reflect.apply(target, receiver, args),
    construct: (_, args, newTarget) => Reflect.construct(target, args, newTarget === forward ? target : newTarget),
    get: (_, key) => (key === Symbol.hasInstance ? (value) => value instanceof target : undefined),
  });
  return Function.prototype.bind.call(forward, ...rest);
}`,
  buffer: `(base64, options, Type = ArrayBuffer) => {
  const bytes = globalThis.Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  if (!options && bytes.byteLength === bytes.buffer.byteLength) return bytes.buffer;
  const buffer = new Type(bytes.length, options);
  new Uint8Array(buffer).set(bytes);
  return buffer;
}`,
  collect: `(collection, { prototype: { set, add } }, entries) => {
  for (const entry of entries) set ? set.apply(collection, entry) : add.call(collection, entry);
  return collection;
}`,
  commonjsModule: `() => {
  const module = { exports: undefined, loaded: true };
  for (const key of ["id", "filename", "path", "paths", "children", "parent", "require"]) {
    Object.defineProperty(module, key, { get: () => @located(\`module.\${key}\`) });
  }
  return module;
}`,
  define: `(target, source) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(source))`,
  dynamicImport: `(loaded, place, elsewhere) => async (specifier, options) => {
  const id = \`\${specifier}\`;
  if (Object.hasOwn(loaded, id)) return loaded[id];
  if (Object.hasOwn(elsewhere, id)) return import(elsewhere[id] ? @pathUrl(elsewhere[id]) : id, options);
  if (id.startsWith(".")) return import(new URL(id, @pathUrl(place)).href, options);
  const folders = /^[^:]*$/.test(id) ? %module.createRequire(@path(place)).resolve.paths(id) : undefined;
  const name = /^(@[^/]*\\/)?[^/]*/.exec(id)[0];
  const nearest = folders?.find((folder) => %fs.existsSync(%path.join(folder, name)));
  const isOwn = id.startsWith("#") || (nearest && !%require.resolve.paths(id).includes(nearest));
  return import(isOwn ? %url.pathToFileURL(%module.createRequire(@path(place)).resolve(id)).href : id, options);
}`,
  // These two serve a file that has no place on the target.
  plainImport: `(loaded) => async (id, options) =>
  Object.hasOwn(loaded, id) ? loaded[id] : import(/^\\./.test(id) ? @located(\`import("\${id}")\`) : id, options)`,
  plainRequire: `(loaded) => {
  const from = (id) => (id.startsWith(".") ? @located(\`require("\${id}")\`) : %require);
  const load = (id) => (Object.hasOwn(loaded, id) ? loaded[id] : from(id)(id));
  return Object.assign(load, { resolve: (id, options) => from(id).resolve(id, options), cache: %require.cache });
}`,
  emptyRegistry: `() => new FinalizationRegistry(() => {})`,
  // No real WeakRef can be made empty.
  emptyWeakRef: `() => {
  const { deref } = { deref() {} };
  return new Proxy(Object.create(WeakRef.prototype), {
    get: (...args) => ((value) => (value === WeakRef.prototype.deref ? deref : value))(Reflect.get(...args)),
  });
}`,
  error: `(Type) => {
  const error = new Type();
  delete error.stack;
  return error;
}`,
  expose: `(Class, entries) => @inside.set(Class, entries)`,
  finishedGenerator: `(isAsync) => {
  const generator = (isAsync ? async function* () {} : function* () {})();
  generator.return();
  return generator;
}`,
  fulfilled: `(value) => new Promise((resolve) => resolve(value))`,
  // Hides each property that would answer when the value is asked for its `then`.
  fulfilledUnseen: `(value, holder, key, ...rest) => {
  if (!holder) return @fulfilled(value);
  const before = Object.getOwnPropertyDescriptor(holder, key);
  Object.defineProperty(holder, key, { value: undefined, configurable: true });
  const promise = @fulfilledUnseen(value, ...rest);
  if (before) Object.defineProperty(holder, key, before);
  else delete holder[key];
  return promise;
}`,
  global: `(name, mustExist) => {
  if (mustExist && !(name in globalThis)) throw new ReferenceError(\`\${name} is not defined\`);
  return globalThis;
}`,
  importMeta: `(place) => {
  let meta;
  const make = (filename) => {
    const url = %url.pathToFileURL(filename).href;
    const resolve = (id) => (id.startsWith(".") ? new URL(id, url) : %url.pathToFileURL(%module.createRequire(url).resolve(id))).href;
    return { dirname: %path.dirname(filename), filename, resolve: (id) => (id.startsWith("node:") ? id : resolve(id)), url };
  };
  return { read: () => (meta ??= { __proto__: null, ...(place !== undefined && make(@path(place ?? @located("import.meta")))) }) };
}`,
  inside: `new WeakMap()`,
  lazyPath: `(name, place) => ({ read: () => @path(place ?? @located(name)) })`,
  located: `(what) => {
  throw Object.assign(new Error(\`\${what} depends on a source file that was not deployed\`), { code: "MODULE_NOT_FOUND" });
}`,
  namespace: `(values, links, isWhole) => {
  const read = (key) => (Object.hasOwn(links, key) ? links[key].read() : values[key]);
  const target = Object.create(null, { [Symbol.toStringTag]: { value: "Module" } });
  for (const key of Object.keys(values)) {
    const get = Object.hasOwn(links, key) ? () => links[key].read() : () => values[key];
    Object.defineProperty(target, key, isWhole ? { value: values[key], writable: true, enumerable: true } : { get, enumerable: true });
  }
  if (!isWhole) return Object.preventExtensions(target);
  const current = (key) => (typeof key === "string" && key in target && (target[key] = read(key)), target);
  return new Proxy(Object.preventExtensions(target), {
    get: (_, key) => current(key)[key],
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(current(key), key),
    defineProperty: (_, key, wanted) => {
      const actual = Reflect.getOwnPropertyDescriptor(current(key), key);
      return !!actual && Object.keys(wanted).every((part) => part in actual && Object.is(wanted[part], actual[part]));
    },
    set: () => false,
  });
}`,
  path: `([file, ...packages], end = "") => {
  let directory = %directory;
  for (const name of packages) {
    const folders = %module.createRequire(%path.join(directory, "index.js")).resolve.paths(\`\${name}/\`);
    const found = folders.map((folder) => %path.join(folder, name)).find(%fs.existsSync);
    directory = %fs.realpathSync(found ?? @located(\`\${name}/\${file}\`));
  }
  return %path.join(directory, file, end);
}`,
  pathUrl: `(place, end) => %url.pathToFileURL(@path(place, end)).href`,
  pinned: `new WeakMap()`,
  privates: `(object, Class, fields) => {
  const setters = @inside.get(Class);
  for (const name in fields) setters[name](object, fields[name]);
  return object;
}`,
  rejected: `(reason) => {
  const promise = Promise.reject(reason);
  promise.catch(() => {});
  return promise;
}`,
  remove: `(target, ...keys) => {
  for (const key of keys) delete target[key];
  return target;
}`,
  require: `(loaded, place, carried) => {
  const from = (id) => (%module.isBuiltin(id) ? %require : %module.createRequire(@path(place)));
  const load = (id) => {
    if (Object.hasOwn(loaded, id)) return loaded[id];
    return carried && !%module.isBuiltin(id) ? @withCopies(carried, place, () => from(id)(id)) : from(id)(id);
  };
  const resolve = (id, options) => from(id).resolve(id, options);
  return Object.defineProperty(Object.assign(load, { resolve }), "cache", { get: () => %require.cache });
}`,
  // A file that a copied package loads must get the copies of its modules, and the installed package must not get them.
  withCopies: `(carried, place, load) => {
  if (carried.isLoading) return load();
  const { cache } = %require;
  const [folder] = /^.*[\\\\/]node_modules[\\\\/](@[^\\\\/]+[\\\\/])?[^\\\\/]+[\\\\/]|^.*/.exec(@path(place));
  const own = (carried.modules ??= new Map(carried.map(([at, exports]) => [@path(at), { exports, loaded: true }])));
  const takeOut = () => {
    const taken = Object.entries(cache).filter(([file]) => own.has(file) || (file.startsWith(folder) && !/node_modules|\\.node$/.test(file.slice(folder.length))));
    for (const [file] of taken) delete cache[file];
    return taken;
  };
  const installed = takeOut();
  for (const [file, module] of own) cache[file] = module;
  carried.isLoading = true;
  try {
    return load();
  } finally {
    carried.isLoading = false;
    for (const [file, module] of takeOut().filter(([each]) => !own.has(each))) {
      const { require } = module;
      module.require = (id) => @withCopies(carried, place, () => require.call(module, id));
      own.set(file, module);
    }
    for (const [file, module] of installed) cache[file] = module;
  }
}`,
  revokedProxy: `(isCallable, isConstructor) => {
  const { proxy, revoke } = Proxy.revocable(isConstructor ? function () {} : isCallable ? () => {} : {}, {});
  revoke();
  return proxy;
}`,
  // Gives an object a class's private fields and brand. The class's text skips its own code while `restoring`.
  stamp: `(object, Class, args, keepsFields) => {
  const parent = Object.getPrototypeOf(Class);
  @expose.restoring = true;
  const before = keepsFields || new Set(Reflect.ownKeys(object ?? {}));
  if (object) Object.setPrototypeOf(Class, function () { return object; });
  const stamped = Reflect.construct(Class, args);
  if (object) Object.setPrototypeOf(Class, parent);
  if (!keepsFields) for (const key of Reflect.ownKeys(stamped)) if (!before.has(key)) delete stamped[key];
  @expose.restoring = false;
  return stamped;
}`,
  // While it is stamped, neither its handler nor its target hears of the class's public fields.
  stampableProxy: `(target, handler) => new Proxy(target, new Proxy({}, {
  get(_, name) {
    if (@expose.restoring) return name === "defineProperty" ? () => true : undefined;
    const trap = handler[name];
    return trap && ((...args) => Reflect.apply(trap, handler, args));
  },
}))`,
  steps: `(target, steps) => {
  for (const [method, ...args] of steps) method.apply(target, args);
  return target;
}`,
  // The original's target was alive, so this one stays alive for as long as its WeakRef does.
  weakRef: `(target) => {
  const ref = new WeakRef(target);
  @pinned.set(ref, target);
  return ref;
}`,
};

/** `%name` is one of Node's modules, or the output's own `require` or folder. */
export type HostReference = (name: string) => string;

export class Helpers {
  readonly #namer: Namer;
  readonly #host: HostReference;
  readonly #names = new Map<HelperName, string>();
  readonly #declarations = new Map<HelperName, string>();

  constructor(namer: Namer, host: HostReference) {
    this.#namer = namer;
    this.#host = host;
  }

  get declarations(): string[] {
    return [...this.#declarations].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text);
  }

  use(helper: HelperName): string {
    let name = this.#names.get(helper);
    if (name === undefined) {
      this.#names.set(helper, (name = this.#namer.claim(`$${helper}`)));
      const source = SOURCES[helper].replace(/([@%])(\w+)/g, (_, sign, word: string) =>
        sign === "@" ? this.use(word as HelperName) : this.#host(word),
      );
      this.#declarations.set(helper, `const ${name} = ${source};`);
    }
    return name;
  }
}
