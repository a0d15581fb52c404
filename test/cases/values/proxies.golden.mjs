const $revokedProxy = (isCallable, isConstructor) => {
  const { proxy, revoke } = Proxy.revocable(isConstructor ? function () {} : isCallable ? () => {} : {}, {});
  revoke();
  return proxy;
};

const proxies_mjs$ = {
  scope: ({ traps }) => ({
    get: (_, trap) => (traps++, Reflect[trap]),
    traps: () => traps,
  }),
  anonymous: (0, () => 1),
  apply: () => 2,
};

const proxies_mjs_scope$ = proxies_mjs$.scope({
  traps: 0,
});
const value$ = {
  a: 1,
  self: undefined,
};
const proxy$ = new Proxy(value$, new Proxy({}, {
  get: proxies_mjs_scope$.get,
}));
value$.self = proxy$;
export default {
  proxy: proxy$,
  heir: {
    __proto__: proxy$,
  },
  traps: proxies_mjs_scope$.traps,
  revoked: $revokedProxy(true, false),
  callable: new Proxy(proxies_mjs$.anonymous, {
    apply: proxies_mjs$.apply,
  }),
};
