const moment = require("moment");
require("moment/locale/de");

moment.locale("de");
moment.relativeTimeThreshold("d", 40);
const launch = moment.utc("2024-03-01T10:00:00Z");

exports.subject = async (day) => [launch.format("LLLL"), moment.utc(day).from(launch), moment.isMoment(launch)];

exports.probe = (handler) => handler("2024-04-05");
