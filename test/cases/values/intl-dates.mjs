const formats = [{ month: "long", day: "numeric" }, { dateStyle: "full", timeStyle: "short" }, { hour: "numeric", hour12: false }, { year: "numeric", month: "short", era: "long" }];
export const value = ["en-GB", "ja-JP", "de"].flatMap((locale) => formats.map((format) => new Intl.DateTimeFormat(locale, { ...format, timeZone: "Asia/Tokyo" })));

export const observe = (all) => all.map((format) => format.format(1e12));
export const textVaries = "The resolved options depend on the version of V8.";
