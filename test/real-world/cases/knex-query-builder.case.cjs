const knex = require("knex")({ client: "pg" });

const active = knex("users").where({ active: true }).select("id", "name");

exports.subject = async ({ team }) => [
  active.clone().whereIn("team", [team]).orderBy("name").toSQL().toNative(),
  knex("audit").insert({ team }).returning("id").toString(),
];

exports.probe = (handler) => handler({ team: "o'clock" });
