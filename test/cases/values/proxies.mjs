let traps = 0;
const target = { a: 1 };
const proxy = new Proxy(target, new Proxy({}, { get: (_, trap) => (traps++, Reflect[trap]) }));
target.self = proxy;
const revoked = Proxy.revocable(() => {}, {});
revoked.revoke();
export const value = { proxy, heir: Object.create(proxy), traps: () => traps, revoked: revoked.proxy, callable: new Proxy(() => 1, { apply: () => 2 }) };

export const observe = (value, attempt) => [value.traps(), value.proxy.self === value.proxy, value.heir.a, value.traps(), typeof value.revoked, attempt(() => value.revoked.a), value.callable()];
