import { createRequire } from "node:module";
import _ from "lodash";
import moment from "moment";
import semver from "semver";
import { v1, v4, v7 } from "uuid";

// Its ES module build is one that CommonJS output cannot load.
const { nanoid } = createRequire(import.meta.url)("nanoid");

export const subject = () => [
  _.get({ a: [{ b: 1 }] }, "a[0].b"),
  _.partial(Math.max, 1)(2),
  semver.satisfies("1.2.3", "^1"),
  moment.utc("Jan 3 2020", "MMM D YYYY").format("MMMM Do YYYY, ll"),
  [v1(), v4(), v7(), nanoid()].map(({ length }) => length),
];

// Each package now has a cache or a pool that a fresh load lacks.
subject();

export const absent = ["baseGet", "parseRange", "formatFunctions", "getRandomValues", "randomFillSync"];
