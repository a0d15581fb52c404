export const value = [new Intl.NumberFormat("de-DE", { style: "currency", currency: "EUR" }), new Intl.Collator("sv", { numeric: true }).compare, new Intl.PluralRules("en", { type: "ordinal" }), new Intl.ListFormat("en", { type: "disjunction" })];

export const observe = ([money, compare, plural, list]) => [money.format(1234.5), ["a10", "ä", "a2", "z"].sort(compare), plural.select(22), list.format(["a", "b"])];
export const textVaries = "The resolved options depend on the version of V8.";
