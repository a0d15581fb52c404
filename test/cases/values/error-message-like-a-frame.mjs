export const value = new Error("parse failed\n    at line 3");

export const observe = (error) => error.message;
