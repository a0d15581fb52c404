const registry = new FinalizationRegistry(() => {});
exports.watch = (object) => () => { registry.register(object, "held", object); return registry.unregister(object); };
