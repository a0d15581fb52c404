function make() { return [() => class { [this.key]() {} }, () => class extends this.Base {}, () => ({ [this.key]() {} }), () => () => () => this.key, async () => this.key]; }
export const value = make.call({ key: "k", Base: Array });

export const observe = async ([computed, derived, literal, deep, later]) => [computed(), derived(), literal(), deep()()(), await later()];
