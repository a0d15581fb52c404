const $fulfilled = (value) => new Promise((resolve) => resolve(value));

export default {
  a: null,
  b: 0,
  c: undefined,
  d: $fulfilled(1),
};
