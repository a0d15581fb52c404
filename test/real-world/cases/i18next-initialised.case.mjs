import i18next from "i18next";

await i18next.init({
  lng: "en",
  fallbackLng: "en",
  resources: {
    en: { translation: { cups_one: "{{count}} cup", cups_other: "{{count}} cups", total: "{{sum, number}} in all" } },
    de: { translation: { cups_one: "{{count}} Tasse", cups_other: "{{count}} Tassen" } },
  },
});
i18next.t("cups", { count: 1 });

export const subject = async ({ lng, count }) => [
  i18next.t("cups", { lng, count }),
  i18next.t("total", { lng, sum: 1234.5 }),
];

export const probe = async (handler) => [await handler({ lng: "de", count: 2 }), await handler({ count: 1 })];
