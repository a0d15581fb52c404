const $inherited = (Type, key, object) => Reflect.get(Type.prototype, key, object);

export default [
  new Intl.NumberFormat("de-DE", {
    numberingSystem: "latn",
    style: "currency",
    currency: "EUR",
    currencyDisplay: "symbol",
    currencySign: "standard",
    minimumIntegerDigits: 1,
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
    useGrouping: "auto",
    notation: "standard",
    signDisplay: "auto",
    roundingMode: "halfExpand",
    roundingIncrement: 1,
    trailingZeroDisplay: "auto",
    roundingPriority: "auto",
  }),
  $inherited(Intl.Collator, "compare", new Intl.Collator("sv", {
    usage: "sort",
    sensitivity: "variant",
    ignorePunctuation: false,
    collation: "default",
    numeric: true,
    caseFirst: "false",
  })),
  new Intl.PluralRules("en", {
    type: "ordinal",
    minimumIntegerDigits: 1,
    minimumFractionDigits: 0,
    maximumFractionDigits: 3,
    pluralCategories: [
      "few",
      "one",
      "two",
      "other",
    ],
  }),
  new Intl.ListFormat("en", {
    type: "disjunction",
    style: "long",
  }),
];
