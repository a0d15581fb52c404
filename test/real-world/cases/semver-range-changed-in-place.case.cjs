const semver = require("semver");

// A range's comparators are the very array that semver's cache holds.
new semver.Range(">1 <3").set[0].pop();

exports.subject = () => semver.satisfies("4.0.0", ">1 <3");
