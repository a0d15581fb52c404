const $revokedProxy = (isCallable, isConstructor) => {
  const { proxy, revoke } = Proxy.revocable(isConstructor ? function () {} : isCallable ? () => {} : {}, {});
  revoke();
  return proxy;
};

export default [
  $revokedProxy(false, false),
  $revokedProxy(true, false),
  $revokedProxy(true, true),
];
