import * as all from "./modules/receiver.mjs";
import { receiver, reassign } from "./modules/receiver.mjs";
export const value = () => [reassign(), receiver(), receiver`x`, (receiver)?.(), all.receiver() === all, new receiver() instanceof receiver];

export const observe = (run) => run();
