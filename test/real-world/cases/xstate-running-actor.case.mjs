import { assign, createActor, createMachine } from "xstate";

const machine = createMachine({
  initial: "open",
  context: { items: 0 },
  states: {
    open: {
      on: {
        add: { actions: assign({ items: ({ context }) => context.items + 1 }) },
        pay: { guard: ({ context }) => context.items > 1, target: "paid" },
      },
    },
    paid: { type: "final" },
  },
});
const cart = createActor(machine).start();
cart.send({ type: "add" });

export const subject = async (type) => {
  cart.send({ type });
  const { value, context, status } = cart.getSnapshot();
  return [value, context, status, createActor(machine).start().getSnapshot().matches("open")];
};

export const probe = async (handler) => [await handler("pay"), await handler("add"), await handler("pay")];
