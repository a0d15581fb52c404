let calls = 0;
function Legacy() { calls++; this.legacy = true; }
class Modern extends Legacy { #state = "new"; setter = 1; get state() { return this.#state; } }
export const value = [new Modern(), () => calls];

export const observe = ([modern, calls]) => [modern, modern.state, calls()];
