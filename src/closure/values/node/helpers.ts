// The output's helpers for Node's objects. `%name` is one of Node's modules.
// A call that is part of a cycle gets its arguments as shells, so these take no arrays and no options.
export const NODE_HELPERS = {
  abortedController: `(Controller, reason) => {
  const controller = new Controller();
  controller.abort(reason);
  return controller;
}`,
  anySignal: `(...signals) => AbortSignal.any(signals)`,
  callSite: `(answers) => Object.fromEntries(Object.entries(answers).map(([method, answer]) => [method, () => answer]))`,
  constant: `(value) => () => value`,
  errorClass: `(name) => function () {
  throw new TypeError(\`\${name} is private to Node, and cannot make new errors here\`);
}`,
  errorToString: `(code) => ({
  toString() { return \`\${this.name} [\${code ?? this.code}]: \${this.message}\`; },
}).toString`,
  forwarder: `(fn) => function () {
  "use strict";
  return new.target ? Reflect.construct(fn, arguments, new.target) : Reflect.apply(fn, this, arguments);
}`,
  inherited: `(Type, key, object) => Reflect.get(Type.prototype, key, object)`,
  invoke: `(method, target, ...args) => method.apply(target, args)`,
  listenerTable: `(Emitter, ...entries) => {
  const emitter = Object.assign(new Emitter().setMaxListeners(0), { emit() {} });
  while (entries.length > 0) emitter.on(...entries.splice(0, 2));
  return emitter._events;
}`,
  // What \`rawListeners\` shows for \`once\`. No API makes one without adding it to an emitter.
  once: `(emitter, event, listener) => {
  let hasFired = false;
  const wrapper = (...args) => {
    if (hasFired) return;
    emitter.removeListener(event, wrapper);
    hasFired = true;
    return listener.apply(emitter, args);
  };
  return wrapper;
}`,
  // No API marks a stream as one that has given data.
  readStream: `(Type, options) => {
  const stream = new Type(options);
  stream._readableState.dataEmitted = true;
  return stream;
}`,
  tracingChannel: `(make, start, end, asyncStart, asyncEnd, error) => make({ start, end, asyncStart, asyncEnd, error })`,
  wrapUnseen: `(wrap, fn, ...rest) => wrap(@forwarder(fn), ...rest)`,
};

export type NodeHelper = keyof typeof NODE_HELPERS;
