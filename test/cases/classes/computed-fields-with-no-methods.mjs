const keys = [Symbol("empty"), "filled"];
export const value = class { [keys.shift()]; [keys.shift()] = 2; };

export const observe = (Class) => Reflect.ownKeys(new Class()).map(String);
