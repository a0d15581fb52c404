export const value = () => "named";
export const options = { exportName: 'not an "identifier"' };

export const observe = (named) => named();
