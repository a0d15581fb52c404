class Animal {
  constructor(name) { this.name = name; }
  speak() { return this.name; }
  get label() { return "animal"; }
  static make() { return new this("made"); }
}
class Dog extends Animal {
  constructor(name) { super(`${name}!`); }
  speak() { return `${super.speak()} woof`; }
  get label() { return `${super.label}/dog`; }
  static make() { return [super.make()]; }
}
export const value = new Dog("rex");

export const observe = (dog) => [dog, dog.speak(), dog.label, dog.constructor.make()[0].speak()];
