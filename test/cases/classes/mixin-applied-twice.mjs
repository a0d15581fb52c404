const mix = (Parent, n) => class extends Parent { #n = n; list() { return [this.#n++, ...(super.list?.() ?? [])]; } };
export const value = new (mix(mix(Object, 1), 10))();

export const observe = (object) => [object.list(), object.list()];
