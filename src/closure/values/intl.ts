// Intl objects are made again from their resolved options.
import { Refusal } from "../../errors.ts";
import type { Cook, Recipe } from "./recipe.ts";
import { temporalType } from "./temporal.ts";
import { untouched } from "./untouched.ts";

const WITH_OPTIONS =
  "Collator DisplayNames DurationFormat ListFormat NumberFormat PluralRules RelativeTimeFormat Segmenter";

const withOptions =
  (name: string): Cook =>
  (value: object) => {
    const { locale, ...options } = untouched().Intl[name as "Collator"].prototype.resolvedOptions.call(value);
    return { callee: Intl[name as "Collator"], args: [locale, options] };
  };

export const INTL_TYPES: readonly [tag: string, cook: Cook][] = [
  ...WITH_OPTIONS.split(" ").map((name): [string, Cook] => [`Intl.${name}`, withOptions(name)]),
  ["Intl.DateTimeFormat", dateTimeFormat],
  [
    "Intl.Locale",
    (value: Intl.Locale) => ({ callee: Intl.Locale, args: [untouched().Intl.Locale.prototype.toString.call(value)] }),
  ],
];

const SAMPLE_TIMES = [
  Date.UTC(2001, 0, 2, 0, 4, 5),
  Date.UTC(2012, 8, 23, 12, 34, 56, 789),
  Date.UTC(2024, 11, 31, 21),
];
const DIGITS = ["numeric", "2-digit"];
const WORDS = ["long", "short", "narrow"];
const WIDTHS = {
  month: [...WORDS, ...DIGITS],
  day: DIGITS,
  hour: DIGITS,
  minute: DIGITS,
  second: DIGITS,
  weekday: WORDS,
  year: DIGITS,
};

// The resolved options describe the pattern that the locale chose, and asking for them can choose another.
function dateTimeFormat(value: Intl.DateTimeFormat): Recipe {
  const { prototype } = untouched().Intl.DateTimeFormat;
  const { locale, hour12: _overridesHourCycle, ...resolved } = prototype.resolvedOptions.call(value);
  // The fields that a format has by default depend on the type of what it is given.
  const times = [
    ...SAMPLE_TIMES,
    ...(temporalType("PlainDateTime") ? [temporalType("PlainDateTime")!.from("2001-02-03T04:05:06") as number] : []),
  ];
  const samples = (format: Intl.DateTimeFormat): string =>
    JSON.stringify(times.map((time) => prototype.formatToParts.call(format, time)));
  const expected = samples(value);
  let candidates: Record<string, unknown>[] = [resolved];
  for (const [field, widths] of Object.entries(WIDTHS)) {
    if (field in resolved)
      candidates = [
        ...candidates,
        ...candidates.flatMap((each) =>
          widths.filter((width) => width !== each[field]).map((width) => ({ ...each, [field]: width })),
        ),
      ];
  }
  const { year: _year, month: _month, day: _day, ...withoutDate } = resolved;
  candidates.push(withoutDate);
  const options = candidates.find((each) => samples(new Intl.DateTimeFormat(locale, each)) === expected);
  if (!options) throw new Refusal("an Intl.DateTimeFormat whose options cannot be worked out");
  return { callee: Intl.DateTimeFormat, args: [locale, options] };
}
