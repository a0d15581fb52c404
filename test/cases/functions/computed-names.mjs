let evaluated = 0;
const key = (name) => (evaluated++, name);
export const value = { [key("a b")]() { return evaluated; }, [key(Symbol("tag"))]: () => 1, [key(Symbol())]() {}, get [key("g")]() { return 2; } };

export const observe = (value) => [value, value["a b"]()];
