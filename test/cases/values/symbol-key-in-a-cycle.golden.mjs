const value$ = Symbol("self");
const value$2 = {
  [value$]: undefined,
};
value$2[value$] = value$2;
export default value$2;
