interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The entry for `key`, made on first use. */
export function ensure<K, V>(store: Store<K, V>, key: K, create: () => NoInfer<V>): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = create()));
  return value;
}

export function append<K, V>(store: Store<K, V[]>, key: K, value: V): void {
  const list = store.get(key);
  if (list) list.push(value);
  else store.set(key, [value]);
}

export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}
