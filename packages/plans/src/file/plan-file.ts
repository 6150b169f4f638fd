import { DiagnosticError, error } from "@terrane/addrs";
import { type Config, terraformVersion } from "@terrane/configs";
import { CodecError, JsonError, stringifyJson } from "@terrane/lang";
import { decodeStateFile, encodeStateFile, type State } from "@terrane/states";
import { jsonProviderSchemas } from "../json/provider-schemas.ts";
import { hasDeferrals, type Plan } from "../plan.ts";
import { type Entries, isZip, readArchive, writeArchive } from "./archive.ts";
import { DamageError, decodePlanMessage, encodePlanMessage } from "./messages.ts";
import { readPlan } from "./read-plan.ts";
import { readSchemas } from "./read-schemas.ts";
import { schemasInUse } from "./schemas-in-use.ts";
import { writePlan } from "./write-plan.ts";

/** A plan with everything that applying it elsewhere and later takes, apart from providers and ephemeral values. */
export interface PlanFile {
  /** Once read back, its schemas describe the types in use and nothing else. */
  readonly plan: Plan;
  /** Those of the stored state that it was made from. */
  readonly lineage: string;
  readonly serial: number;
  readonly workspace: string;
  /** The backend's settings, as `savedBackend` gives them. */
  readonly backend: string;
  /** Every file that loading the configuration read. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly lockFile: string | undefined;
}

const formatVersion = 2;

/** The oldest format that can say all that a plan does. A reader of format 1 knows nothing of what deferral holds back. */
function formatOf(plan: Plan): number {
  return hasDeferrals(plan) ? 2 : 1;
}

const names = {
  format: "terrane-plan-format",
  plan: "plan.pb",
  priorState: "prior.tfstate",
  previousState: "previous.tfstate",
  schemas: "schemas.json",
  lockFile: "lock.hcl",
  // A file's own name may lead out of its folder, which no entry's name should.
  file: (index: number): string => `config/${index}`,
} as const;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Whether to treat a file as a plan, as opposed to a state. */
export function looksLikePlanFile(bytes: Uint8Array): boolean {
  return isZip(bytes);
}

export async function encodePlanFile(file: PlanFile, config: Config | undefined): Promise<Uint8Array> {
  const { plan, lineage, serial, workspace, backend, files, lockFile } = file;
  const stateText = (state: State): string => encodeStateFile({ lineage, serial, terraformVersion, state });
  const [prior, previous] = [stateText(plan.priorState), stateText(plan.previousRunState)];
  const message = { ...writePlan(plan), workspace, backend, fileNames: [...files.keys()] };
  const entries = new Map<string, Uint8Array>([
    [names.format, utf8(`${formatOf(plan)}\n`)],
    [names.plan, await encodePlanMessage(message)],
    [names.priorState, utf8(prior)],
    [names.previousState, utf8(previous === prior ? "" : previous)],
    [names.schemas, utf8(stringifyJson(jsonProviderSchemas(schemasInUse(plan, config))))],
    ...[...files.values()].map((bytes, index) => [names.file(index), bytes] as const),
  ]);
  if (lockFile !== undefined) entries.set(names.lockFile, utf8(lockFile));
  return writeArchive(entries);
}

/** Anything but a whole plan in a format that this version knows is a `DiagnosticError`, which calls the file `name`. */
export async function decodePlanFile(bytes: Uint8Array, name: string): Promise<PlanFile> {
  if (!isZip(bytes)) throw notAPlan(name, bytes.length === 0 ? "is empty" : "is not a saved plan");
  try {
    const entries = await readArchive(bytes);
    checkFormat(entries, name);
    return await readEntries(entries, name);
  } catch (thrown) {
    if (!(thrown instanceof DamageError || thrown instanceof CodecError || thrown instanceof JsonError)) throw thrown;
    throw refusal("Damaged plan file", `${name} cannot be read: ${thrown.message}.`);
  }
}

function checkFormat(entries: Entries, name: string): void {
  if (!entries.has(names.format)) {
    if (!entries.has("tfplan")) throw notAPlan(name, "is a zip archive, but not a saved plan");
    const detail = `${name} was saved by Terraform or OpenTofu. State is shared with them, but a plan can be read only by the program that made it.`;
    throw refusal("Plan file from another program", detail);
  }
  const version = Number(entryText(entries, names.format));
  if (!Number.isInteger(version) || version < 1) throw new DamageError("its format has no valid version");
  if (version <= formatVersion) return;
  const detail = `${name} is in plan format ${version}, and this version of Terrane reads up to format ${formatVersion}. Use the version that saved it.`;
  throw refusal("Plan file from a newer Terrane", detail);
}

async function readEntries(entries: Entries, name: string): Promise<PlanFile> {
  const message = await decodePlanMessage(entry(entries, names.plan));
  const prior = decodeStateFile(entryText(entries, names.priorState), `The prior state in ${name}`);
  const previous = entryText(entries, names.previousState);
  return {
    plan: {
      ...readPlan(message, readSchemas(entryText(entries, names.schemas))),
      priorState: prior.state,
      previousRunState: previous
        ? decodeStateFile(previous, `The previous state in ${name}`).state
        : prior.state.clone(),
    },
    lineage: prior.lineage,
    serial: prior.serial,
    workspace: message.workspace,
    backend: message.backend,
    files: new Map(message.fileNames.map((path, index) => [path, entry(entries, names.file(index))])),
    lockFile: entries.has(names.lockFile) ? entryText(entries, names.lockFile) : undefined,
  };
}

function entry(entries: Entries, name: string): Uint8Array {
  const bytes = entries.get(name);
  if (!bytes) throw new DamageError(`its entry ${name} is missing`);
  return bytes;
}

function entryText(entries: Entries, name: string): string {
  return new TextDecoder().decode(entry(entries, name));
}

function notAPlan(name: string, problem: string): DiagnosticError {
  return refusal("Not a plan file", `${name} ${problem}.`);
}

function refusal(summary: string, detail: string): DiagnosticError {
  return new DiagnosticError(error(summary, `${detail} To save a new plan, run "terrane plan -out=FILE".`));
}
