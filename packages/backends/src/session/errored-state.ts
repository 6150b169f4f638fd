import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, error } from "@terrane/addrs";
import { describeFailure } from "../storage/attempt.ts";
import { replaceFile } from "../storage/local/files.ts";

export const notStored = "The state was not stored";

/** Leaves a state that its backend would not take in the working folder, and says how to go on from there. */
export function rescueState(dir: string, bytes: Uint8Array): Diagnostic {
  // An earlier one may be all that is left of another workspace's apply.
  const name = existsSync(join(dir, "errored.tfstate")) ? `errored.${Date.now()}.tfstate` : "errored.tfstate";
  const journal = "The journal holds all that was reported as done, and the next Terrane command here will recover it.";
  try {
    replaceFile(join(dir, name), bytes);
    const copy = `The whole state is also in ${name}. If this folder will not last, keep that file. Unless someone else has changed the state since, store it with:`;
    return error(notStored, `${journal} ${copy}\n  terrane state push ${name}`);
  } catch (thrown) {
    return error(notStored, `${journal} ${name} could not be written: ${describeFailure(thrown)}.`);
  }
}
