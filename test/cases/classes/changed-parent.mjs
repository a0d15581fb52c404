class First { constructor() { this.by = "first"; } who() { return 1; } }
class Second { constructor() { this.by = "second"; } who() { return 2; } }
class Child extends First { #own = 1; who() { return [super.who(), this.#own]; } }
const early = new Child();
Object.setPrototypeOf(Child, Second);
export const value = [early, class extends null {}];

export const observe = ([early, Nothing], attempt) => [early.who(), new early.constructor(), Nothing, attempt(() => new Nothing())];
