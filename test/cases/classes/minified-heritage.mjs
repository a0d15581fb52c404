class Base{}
export const value=[class extends(Base){},class extends[Base][0]{},class extends`a`.constructor{}];

export const observe = (classes) => classes.map((Class) => [Class, new Class()]);
