function Maker() { this.run = (code) => eval(code); }
exports.value = { Maker, made: new Maker() };

exports.observe = ({ Maker, made }) => [made.run("new.target") === Maker, made.run("this") === made, made.run("var a = 010; a")];
