Object.assign(process.env, { CASE_SHORT_TOKEN: "elevenchars", CASE_REGION: "a-long-region-name", CASE_KEYBOARD: "a-long-layout-name" });
export const value = [process.env.CASE_SHORT_TOKEN, process.env.CASE_REGION, process.env.CASE_KEYBOARD];
