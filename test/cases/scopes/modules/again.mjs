export { count as total, up } from "./counter.mjs";
export * as all from "./counter.mjs";
