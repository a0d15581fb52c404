const [sloppy_global_assignment_cjs$] = (0, eval)(`[
  {
  value: (0, () => { caseImplicit = 1; undefined = 2; return [globalThis.caseImplicit, delete globalThis.caseImplicit]; }),
},
]`);

export default sloppy_global_assignment_cjs$.value;
