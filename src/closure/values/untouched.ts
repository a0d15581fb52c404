// State is read with the methods of a realm that the program has never seen. Its own may be spied on or replaced.
import { untouchedGlobal } from "../host/realm.ts";

export const untouched = (): typeof globalThis => untouchedGlobal() as typeof globalThis;
