export default [
  "by option",
  undefined,
];
