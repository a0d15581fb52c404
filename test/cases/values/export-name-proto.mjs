export const value = { own: true };
export const options = { exportName: "__proto__" };
