const Chance = require("chance");
const { MersenneTwister19937, Random } = require("random-js");
const seedrandom = require("seedrandom");

const [chance, random, next] = [new Chance(5), new Random(MersenneTwister19937.seed(1)), seedrandom("a")];

exports.subject = () => [chance.name(), random.integer(1, 1e6), next()];
exports.subject();
