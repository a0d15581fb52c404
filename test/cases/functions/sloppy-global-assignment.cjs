exports.value = () => { caseImplicit = 1; undefined = 2; return [globalThis.caseImplicit, delete globalThis.caseImplicit]; };

exports.observe = (run) => run();
