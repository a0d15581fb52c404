const moment = require("moment");

moment.relativeTimeThreshold("d", 40);

// Moment requires a locale's file on first use, and that file requires moment in turn.
exports.subject = async (language) => moment.utc("2024-03-01").locale(language).format("MMMM");

exports.probe = (handler) => handler("fr");
