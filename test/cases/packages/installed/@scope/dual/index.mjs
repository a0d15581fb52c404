export const build = () => "esm";
