export default [
  "elevenchars",
  "a-long-region-name",
  "a-long-layout-name",
];
