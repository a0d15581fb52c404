let early;
class Derived extends Object { constructor(stop) { early = () => this; if (stop) return {}; super(); this.id = 1; } }
new Derived(false);
export const value = early;

export const observe = (read) => read().id;
