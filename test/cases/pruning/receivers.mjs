const make = (extra) => Object.defineProperties({ hidden: "seen" }, Object.getOwnPropertyDescriptors(extra));
const method = make({ run() { return this.hidden; } });
const getter = make({ get read() { return this.hidden; } });
const arrow = make({ run() { return (() => this.hidden)(); } });
const viaDefault = make({ run(self = this) { return self.hidden; } });
const viaSuper = make({ run() { return super.valueOf().hidden; } });
const viaProxy = make({ run: new Proxy(() => {}, { apply: (_, self) => self.hidden }) });
const native = make({ run: Object.prototype.valueOf });
const [inherited, tagged, optional] = [make({}), make({ run: method.run }), make({ run: method.run })];
export const value = () => [method.run(), getter.read, arrow.run(), viaDefault.run(), viaSuper.run(), viaProxy.run(), native.run().hidden, inherited.hasOwnProperty("hidden"), tagged.run``, (optional?.run)()];

export const observe = (read) => read();
