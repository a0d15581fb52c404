const account = { password: "hunter2" };
export const value = Promise.resolve(account);
Reflect.set(account, "then", () => {});
export const options = { replace: (each, _, { drop }) => (each === account ? drop() : undefined) };

export const observe = async (promise) => typeof (await promise);
export const expected = "undefined";
export const checkResult = ({ text }) => { if (text.includes("hunter2")) throw new Error("The dropped value was written."); };
