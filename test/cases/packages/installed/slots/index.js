let flags = 0;
exports.enable = (bit) => { flags |= bit; };
exports.toggle = () => (flags ^= 1);
