export default {
  testMatch: ["<rootDir>/jest/*.test.js"],
  transform: { "\\.js$": ["babel-jest", { presets: [["@babel/preset-env", { targets: { node: "20" } }]] }] },
  cacheDirectory: "<rootDir>/.jest-cache",
  collectCoverageFrom: ["fixtures/{shop,prices}.js"],
  coverageReporters: ["text"],
};
