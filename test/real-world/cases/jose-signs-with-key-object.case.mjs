import { createSecretKey, generateKeyPairSync } from "node:crypto";
import { createLocalJWKSet, exportJWK, jwtVerify, SignJWT } from "jose";

const shared = createSecretKey(Buffer.alloc(32, 7));
const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const keySet = createLocalJWKSet({ keys: [await exportJWK(publicKey)] });

export const subject = async (claims) => {
  const token = await new SignJWT(claims).setProtectedHeader({ alg: "ES256" }).sign(privateKey);
  return [
    (await jwtVerify(token, keySet)).payload,
    await new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).sign(shared),
  ];
};

export const probe = (handler) => handler({ sub: "tea" });
