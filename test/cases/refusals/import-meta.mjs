export const value = () => import.meta.url;

export const refusal = { code: "source-location" };
