import * as own from "./namespace-rejects-changes.mjs";

export const value = () => own;

export const observe = (get) => {
  const changes = [{}, { value: get().value }, { value: undefined }, { enumerable: false }, { configurable: true }, { writable: false }, { get() {} }];
  return changes.map((change) => Reflect.defineProperty(get(), "value", change));
};
