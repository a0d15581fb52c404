exports.create = (prefix) => (text) => prefix + text;
