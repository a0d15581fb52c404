const store = new WeakMap();
Reflect.setCaseTag = (target, tag) => store.set(target, tag);
Reflect.getCaseTag = (target) => store.get(target);
Object.defineProperty(Array.prototype, "caseLast", { value() { return this.at(-1); }, configurable: true });
