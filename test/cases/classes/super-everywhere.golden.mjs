const super_everywhere_mjs$ = {
  Animal: class Animal {
  constructor(name) { this.name = name; }
  speak() { return this.name; }
  get label() { return "animal"; }
  static make() { return new this("made"); }
},
  Dog: ($parent) => class Dog extends $parent {
  constructor(name) { super(`${name}!`); }
  speak() { return `${super.speak()} woof`; }
  get label() { return `${super.label}/dog`; }
  static make() { return [super.make()]; }
},
};

export default {
  __proto__: super_everywhere_mjs$.Dog(super_everywhere_mjs$.Animal).prototype,
  name: "rex!",
};
