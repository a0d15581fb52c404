class Parent { static children = []; #id = 1; id() { return this.#id; } make() { return new Child(); } }
class Child extends Parent { static only = new Child(); }
Parent.children.push(Child, Child.only);
export const value = Parent;

export const observe = (Parent) => [Parent, Parent.children[1].make().id()];
