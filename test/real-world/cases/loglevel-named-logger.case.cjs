const log = require("loglevel");

log.setLevel("error");
const cart = log.getLogger("cart");
cart.setLevel("debug");

exports.subject = async () => (
  cart.debug("shown"),
  [log.getLevel(), cart.getLevel(), log.getLogger("cart") === cart, log.getLogger("new").getLevel()]
);
