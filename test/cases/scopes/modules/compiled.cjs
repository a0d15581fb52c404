"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.count = 0;
exports.up = () => ++exports.count;
exports.replace = () => { module.exports = { replaced: true }; return module.exports; };
