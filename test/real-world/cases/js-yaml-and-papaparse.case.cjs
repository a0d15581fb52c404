const yaml = require("js-yaml");
const Papa = require("papaparse");

const settings = yaml.load("delimiter: ';'\nheader: true\ndynamicTyping: true");

exports.subject = async (csv) => yaml.dump(Papa.parse(csv, { ...settings }).data);

exports.probe = (handler) => handler("item;count\ntea;2\njam;5");
