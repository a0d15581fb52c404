import { plugins, run } from "emitter-like";
let calls = 0;
plugins.push(() => ++calls);
export const value = () => [run(), calls];

export const observe = (read) => [read(), read()];
