export const value = [{}, () => {}, class {}].map((target) => {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
});

export const observe = (proxies, attempt) => proxies.map((proxy) => [typeof proxy, typeof attempt(() => Reflect.construct(Proxy, [{}, {}], proxy))]);
