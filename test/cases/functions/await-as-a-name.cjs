"use strict";
const await = 5;
exports.value = [() => await + 1, function (await) { return await; }, class { static read() { return await; } }];

exports.observe = ([captured, parameter, Class]) => [captured(), parameter(2), Class.read()];
