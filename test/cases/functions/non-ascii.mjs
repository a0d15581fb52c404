const größe = 1, 𠮷 = "𠮷";
export const value = /* 😀 */ () => [größe, 𠮷];

export const observe = (read) => read();
