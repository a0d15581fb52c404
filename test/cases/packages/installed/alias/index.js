exports.who = () => "aliased";
