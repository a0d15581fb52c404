let escaped;
class A { #first = 1; second = ((escaped = this), JSON.parse("{")); #third = 3; has() { return #third in this; } }
try { new A(); } catch {}
export const value = { escaped };

export const refusal = { code: "unserializable", path: ["value", ".escaped"] };
