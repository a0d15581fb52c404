import { runInNewContext } from "node:vm";
export const value = runInNewContext("({ list: [1], map: new Map([[1, /a/]]), when: new Date(5), next: ((n) => () => ++n)(0) })");

export const observe = ({ list, map, when, next }) => [Array.isArray(list), map.get(1).test("a"), +when, next(), next()];
