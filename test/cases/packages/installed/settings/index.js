let locale = "en";
exports.setLocale = (next) => { locale = next; };
exports.greet = () => `hello in ${locale}`;
