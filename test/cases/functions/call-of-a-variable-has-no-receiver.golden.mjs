const $namespace = (values, links, isWhole) => {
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
};

const receiver_mjs$ = {
  scope: () => {
    function receiver() { return this; }
    return {
      receiver,
      link_receiver: { read: () => receiver, get value() { return receiver; }, set value($value) { receiver = $value; } },
      reassign: () => void (receiver = function () { return this; }),
    };
  },
};

const call_of_a_variable_has_no_receiv$ = {
  scope: ({ all, receiver, reassign }) => ({
    value: () => [reassign(), receiver.read()(), receiver.read()`x`, (receiver.read())?.(), all.receiver() === all, new (receiver.read())() instanceof receiver.read()],
  }),
};

const receiver_mjs_scope$ = receiver_mjs$.scope();
const reassign$ = receiver_mjs_scope$.reassign;
const value$ = receiver_mjs_scope$.link_receiver;
export default call_of_a_variable_has_no_receiv$.scope({
  all: $namespace({
    reassign: reassign$,
    receiver: receiver_mjs_scope$.receiver,
  }, {
    receiver: value$,
  }, true),
  receiver: value$,
  reassign: reassign$,
}).value;
