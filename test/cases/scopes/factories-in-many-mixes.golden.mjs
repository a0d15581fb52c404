const factories_in_many_mixes_mjs$ = {
  pairScope: (count) => ({
    add: () => ++count,
    read: () => count,
  }),
  manyScope: (count) => ({
    scope: (step) => () => (count += step),
    read: () => count,
  }),
  loopScope: (count) => ({
    anonymous: () => () => ++count,
    read: () => count,
    peek: () => -count,
  }),
  nestedScope: (count) => ({
    add: () => (count = 1),
    scope: (base) => () => [base, count],
    read: () => count,
  }),
  earlyScope: () => {
    return {
      set: () => (late = 1),
      read: () => late,
    };
    let late = void 0;
  },
};

const inner_scope$ = factories_in_many_mixes_mjs$.pairScope(0);
const inner_scope$2 = factories_in_many_mixes_mjs$.pairScope(0);
const inner_scope$3 = factories_in_many_mixes_mjs$.manyScope(0);
const inner_scope$4 = factories_in_many_mixes_mjs$.manyScope(0);
const inner_scope$5 = factories_in_many_mixes_mjs$.loopScope(0);
const inner_scope$6 = factories_in_many_mixes_mjs$.loopScope(0);
const inner_scope$7 = factories_in_many_mixes_mjs$.nestedScope(undefined);
const inner_scope$8 = factories_in_many_mixes_mjs$.nestedScope(undefined);
const inner_scope$9 = factories_in_many_mixes_mjs$.earlyScope();
export default {
  crossed: [
    inner_scope$.add,
    inner_scope$2.read,
    inner_scope$2.add,
    factories_in_many_mixes_mjs$.pairScope(0).read,
    inner_scope$.read,
  ],
  many: [
    {
      adds: [
        inner_scope$3.scope(1),
        inner_scope$3.scope(2),
      ],
      read: inner_scope$3.read,
    },
    {
      adds: [
        inner_scope$4.scope(1),
        inner_scope$4.scope(2),
      ],
      read: inner_scope$4.read,
    },
  ],
  loop: [
    {
      adds: [
        inner_scope$5.anonymous(),
        inner_scope$5.anonymous(),
      ],
      read: inner_scope$5.read,
      peek: inner_scope$5.peek,
    },
    {
      adds: [
        inner_scope$6.anonymous(),
        inner_scope$6.anonymous(),
      ],
      read: inner_scope$6.read,
      peek: inner_scope$6.peek,
    },
  ],
  nested: [
    {
      add: inner_scope$7.add,
      inner: inner_scope$7.scope(5),
      read: inner_scope$7.read,
    },
    {
      add: inner_scope$8.add,
      inner: inner_scope$8.scope(5),
      read: inner_scope$8.read,
    },
  ],
  early: {
    set: inner_scope$9.set,
    read: inner_scope$9.read,
  },
};
