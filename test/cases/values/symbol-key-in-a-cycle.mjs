const object = {};
object[Symbol("self")] = object;
export const value = object;
