const tagged = (Base) => class extends Base { #tag = Base.name; get tag() { return this.#tag; } };
export const value = [new (tagged(Error))("e"), new (tagged(Map))([[1, 2]]), new (tagged(Array))(1, 2), new (tagged(Uint8Array))(1), new (tagged(Function))("return 1"), tagged(Promise).resolve(1)];

export const observe = (all) => all.map((each) => each.tag);
