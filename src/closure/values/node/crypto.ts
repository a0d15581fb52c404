// Keys and certificates. Key material is written as text, so that the check for secrets sees it.
import { isUtf8 } from "node:buffer";
import type { KeyObject, webcrypto } from "node:crypto";
import { ownValue } from "../../reflect.ts";
import { keysBeyond, type Recipe } from "../recipe.ts";
import { builtIn, readAll, refuseIf, type Row, type Rows } from "./row.ts";

/** Node caches what it has read from a key under symbols named like `kAlgorithm`. */
const programKeys = (value: object): (string | symbol)[] =>
  Reflect.ownKeys(value).filter((key) => !/^Symbol\(k[A-Z]\w+\)$/.test(String(key)));

const exported = (key: KeyObject, prototype: object, options?: object): unknown =>
  Reflect.apply(ownValue(prototype, "export") as Function, key, [options]);

function secretKey(key: KeyObject, _: unknown, prototype: object): Recipe {
  const bytes = exported(key, prototype) as Buffer;
  const encoding = isUtf8(bytes) ? "utf8" : "base64";
  return {
    callee: builtIn("node:crypto").createSecretKey,
    args: [bytes.toString(encoding), encoding],
    prototype,
    keys: programKeys(key),
  };
}

function asymmetricKey(create: "createPublicKey" | "createPrivateKey", type: string): Row {
  return (key: KeyObject, _, prototype) => {
    const pem = exported(key, prototype, { type, format: "pem" });
    return { callee: builtIn("node:crypto")[create], args: [pem], prototype, keys: programKeys(key) };
  };
}

function cryptoKey(key: webcrypto.CryptoKey, _: unknown, prototype: object): Recipe {
  const { KeyObject } = builtIn("node:crypto");
  const { algorithm, extractable, usages } = readAll(prototype, key, "algorithm extractable usages");
  refuseIf(!extractable, "a CryptoKey that is not extractable");
  const toCryptoKey = ownValue(KeyObject.prototype, "toCryptoKey");
  refuseIf(!toCryptoKey, "a CryptoKey before Node 22.10");
  const args = [toCryptoKey, KeyObject.from(key), structuredClone(algorithm), true, [...(usages as string[])]];
  return { callee: "invoke", args, prototype: Reflect.getPrototypeOf(key), keys: programKeys(key) };
}

function certificate(value: object): Recipe {
  const { X509Certificate } = builtIn("node:crypto");
  refuseIf(
    Reflect.get(X509Certificate.prototype, "issuerCertificate", value),
    "a certificate that is part of a peer's chain",
  );
  const pem = X509Certificate.prototype.toString.call(value);
  return { callee: X509Certificate, args: [pem], keys: keysBeyond(value, new X509Certificate(pem)) };
}

export const CRYPTO: Rows = {
  SecretKeyObject: secretKey,
  PublicKeyObject: asymmetricKey("createPublicKey", "spki"),
  PrivateKeyObject: asymmetricKey("createPrivateKey", "pkcs8"),
  CryptoKey: cryptoKey,
  InternalCryptoKey: cryptoKey,
  X509Certificate: certificate,
};
