// Temporal's types. Most are made again from their text.
import { ownValue } from "../reflect.ts";
import type { Cook, Recipe } from "./recipe.ts";
import { untouched } from "./untouched.ts";

interface Type extends Function {
  from: Function;
  prototype: { toString(options?: object): string };
}

const UNITS = "years months weeks days hours minutes seconds milliseconds microseconds nanoseconds".split(" ");

const readerOf = ({ name }: Type): Type["prototype"] => temporalType(name, untouched())!.prototype;

const fromText = (type: Type, value: object): Recipe => ({
  callee: type.from,
  args: [readerOf(type).toString.call(value)],
  prototype: type.prototype,
});

// Its text carries the units below a second over into seconds.
const duration = (type: Type, value: object): Recipe => ({
  callee: type,
  args: UNITS.map((unit) => Reflect.get(readerOf(type), unit, value)),
});

/** These hold a whole date, and `from` would reset the part of it that they do not show. */
function partOfDate(type: Type, value: object): Recipe {
  const text = readerOf(type).toString.call(value, { calendarName: "always" });
  const [, year, month, day, calendar] = /^([+-]?\d+)-(\d+)-(\d+)\[u-ca=(.*)\]$/.exec(text)!;
  const args = type.name === "PlainMonthDay" ? [+month!, +day!, calendar, +year!] : [+year!, +month!, calendar, +day!];
  return { callee: type, args };
}

const COOKS = {
  Duration: duration,
  Instant: fromText,
  PlainDate: fromText,
  PlainDateTime: fromText,
  PlainMonthDay: partOfDate,
  PlainTime: fromText,
  PlainYearMonth: partOfDate,
  ZonedDateTime: fromText,
};

export const temporalType = (name: string, global: object = globalThis): Type | undefined =>
  ownValue(ownValue(global, "Temporal"), name) as Type | undefined;

export const TEMPORAL_TYPES = Object.entries(COOKS).map(([name, cook]): [tag: string, cook: Cook] => [
  `Temporal.${name}`,
  (value: object) => cook(temporalType(name)!, value),
]);
