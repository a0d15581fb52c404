class Base { hello() { return "hello"; } static hello() { return "static"; } }
class Button extends Base { clicks = 0; click = () => [++this.clicks, super.hello(), new.target]; static describe = () => [this.name, super.hello()]; static { this.late = () => super.hello(); } }
export const value = [new Button().click, new Button().click, Button.describe, Button.late];

export const observe = ([first, second, describe, late]) => [first(), first(), second(), describe(), late()];
