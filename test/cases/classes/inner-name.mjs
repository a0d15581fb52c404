let Outer = class Inner { static self() { return Inner; } static overwrite() { Inner = 1; } };
class Declared { static self() { return Declared; } }
const original = Declared;
Declared = "reassigned";
export const value = [Outer, original, () => Declared];

export const observe = ([Outer, original, read], attempt) => [Outer.self() === Outer, attempt(Outer.overwrite), original.self() === original, read()];
