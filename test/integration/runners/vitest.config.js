export default {
  test: {
    include: ["vitest/*.test.js"],
    coverage: { include: ["fixtures/{shop,prices}.js"], reporter: ["text"] },
  },
};
