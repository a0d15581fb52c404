export const readsGlobal = () => [typeof escape, structuredClone(1), typeof value, typeof readsGlobal2, typeof require, typeof module, typeof exports, typeof __dirname];
