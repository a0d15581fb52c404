// The installed @pulumi/pulumi, which is an optional peer.
import { createRequire } from "node:module";
import { SerializeError } from "../index.ts";

/** The package's name. */
export const SDK = "@pulumi/pulumi";

/** An instance of `pulumi.asset.AssetArchive`. */
export interface AssetArchive {
  /** Its assets and archives, by name. */
  readonly assets: Promise<Record<string, object>>;
}

/** The part of the SDK that is used here. */
export interface Sdk {
  runtime: {
    allConfig(): Record<string, string>;
    isConfigSecret(key: string): boolean;
  };
  asset: {
    AssetArchive: new (assets: Record<string, object>) => AssetArchive;
    FileAsset: new (path: string) => object;
    FileArchive: new (path: string) => object;
  };
  ResourceError: new (message: string, resource: unknown, hideStack: boolean) => Error;
}

/** Resolves from closurepack, whose peer the SDK is. */
export const requireHere = createRequire(import.meta.url);

/** A function that uses nothing of Pulumi can be serialized without it. */
export function isSdkInstalled(): boolean {
  try {
    requireHere.resolve(SDK);
    return true;
  } catch {
    return false;
  }
}

/** Refuses by name where the SDK is not installed. */
export function loadSdk(): Sdk {
  if (isSdkInstalled()) return requireHere(SDK) as Sdk;
  const hint = `Install ${SDK} in the project that has closurepack.`;
  throw new SerializeError("unresolved-module", `cannot find ${SDK}`, hint);
}
