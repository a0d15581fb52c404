exports.Client = class Client { send() { return "original"; } };
