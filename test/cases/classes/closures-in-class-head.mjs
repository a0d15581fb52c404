let fromHeritage, fromKey;
class A extends ((fromHeritage = () => A), Object) { static #p = 1; [((fromKey = () => A.#p++), "m")]() { return A.#p; } }
export const value = [fromHeritage, fromKey];

export const observe = ([heritage, key]) => [key(), new (heritage())().m()];
