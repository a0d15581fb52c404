const { Temporal } = globalThis;
export const value = Temporal && {
  format: new Intl.DateTimeFormat("en", { timeZone: "UTC" }),
  duration: Temporal.Duration.from({ milliseconds: 1500, nanoseconds: 2000 }),
  dates: [
    new Temporal.PlainYearMonth(2020, 1, "iso8601", 15),
    new Temporal.PlainMonthDay(1, 2, "iso8601", 2000),
    Temporal.PlainDate.from("2020-01-02[u-ca=hebrew]"),
    Temporal.ZonedDateTime.from("2020-11-01T01:30-08:00[America/Los_Angeles]"),
  ],
};

export const observe = (all) => all && [
  all.format.format(new Temporal.PlainDateTime(2020, 1, 2, 3, 4)),
  [all.duration.seconds, all.duration.milliseconds, all.duration.nanoseconds],
  all.dates.map((date) => date.toString({ calendarName: "always" })),
];
export const textVaries = "Node 26 is the first to have Temporal.";
