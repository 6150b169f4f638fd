import { DiagnosticError, error } from "@terrane/addrs";
import type { Value } from "@terrane/lang";
import { decodePlanFile, encodePlanFile, looksLikePlanFile, type OutputChange } from "@terrane/plans";
import { digest } from "../digest.ts";
import {
  type ComponentPlan,
  componentActions,
  componentStatuses,
  type DeploymentPlan,
  type StateVersion,
} from "../run/model.ts";
import {
  count,
  fields,
  isDamage,
  list,
  Malformed,
  oneOf,
  optional,
  readAddress,
  readBytes,
  readValue,
  table,
  text,
  writeBytes,
  writeTable,
  writeValue,
} from "./json.ts";

/** The first round of some deployments, with all that applying it takes, apart from providers and ephemeral values. */
export interface StackPlanFile {
  readonly plans: readonly DeploymentPlan[];
  /** Every file that loading the configuration read. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly lockFile: string | undefined;
  /** What was given for the variables of the deployment files. No ephemeral one is here. */
  readonly variables: ReadonlyMap<string, Value>;
}

// The first line names the format and has a digest of the rest, which is JSON with an ordinary plan for each component.
const formatName = "terrane-stack-plan";
const formatVersion = 1;

async function writeComponent({ plan, config, address, outputs, ...rest }: ComponentPlan): Promise<object> {
  const file = { lineage: "", serial: 0, workspace: "", backend: "", files: new Map(), lockFile: undefined };
  const bytes = plan && (await encodePlanFile({ ...file, plan }, config));
  return { ...rest, address: address.steps, outputs: writeValue(outputs), plan: bytes && writeBytes(bytes) };
}

async function writePlan(plan: DeploymentPlan): Promise<object> {
  const { deployment, destroy, base, applyable, complete } = plan;
  const components: object[] = [];
  for (const component of plan.components) components.push(await writeComponent(component));
  const outputChanges = plan.outputChanges.map((change) => ({
    ...change,
    before: writeValue(change.before),
    after: writeValue(change.after),
  }));
  const groups = Object.fromEntries(plan.groups);
  return { deployment, destroy, base, applyable, complete, components, groups, outputChanges };
}

export async function encodeStackPlan({ plans, files, lockFile, variables }: StackPlanFile): Promise<Uint8Array> {
  const body = JSON.stringify({
    plans: await Promise.all(plans.map(writePlan)),
    files: writeTable(files, writeBytes),
    lockFile,
    variables: writeTable(variables, writeValue),
  });
  return Buffer.from(`${formatName} ${formatVersion} ${digest(body)}\n${body}`);
}

function readVersion(json: unknown): StateVersion {
  const { lineage, serial } = fields(json);
  return { lineage: text(lineage), serial: count(serial) };
}

function readOutputChange(json: unknown): OutputChange {
  const { name, action, before, after, sensitive } = fields(json);
  return {
    name: text(name),
    action: oneOf(["no-op", "create", "update", "delete"] as const, action),
    before: readValue(before),
    after: readValue(after),
    sensitive: sensitive !== false,
  };
}

async function readComponent(json: unknown, name: string): Promise<ComponentPlan> {
  const { address, action, status, reason, plan, base, needs, outputs } = fields(json);
  return {
    address: readAddress(address),
    action: oneOf(componentActions, action),
    status: oneOf(componentStatuses, status),
    reason: optional(reason, text),
    base: optional(base, readVersion),
    needs: list(needs, text),
    outputs: readValue(outputs),
    plan: (await optional(plan, (bytes) => decodePlanFile(readBytes(bytes), name)))?.plan,
  };
}

async function readPlan(json: unknown, name: string): Promise<DeploymentPlan> {
  const { deployment, destroy, base, applyable, complete, components, groups, outputChanges } = fields(json);
  return {
    deployment: text(deployment),
    round: 1,
    destroy: destroy === true,
    base: optional(base, readVersion),
    applyable: applyable === true,
    complete: complete === true,
    errored: false,
    groups: table(groups, (members) => list(members, text)),
    outputChanges: list(outputChanges, readOutputChange),
    components: await Promise.all(list(components, (each) => readComponent(each, name))),
  };
}

/** Anything but a whole plan in a format that this version knows is a `DiagnosticError`, which calls the file `name`. */
export async function decodeStackPlan(bytes: Uint8Array, name: string): Promise<StackPlanFile> {
  const refusal = (summary: string, detail: string): DiagnosticError =>
    new DiagnosticError(error(summary, `${name} ${detail} To save a new plan, run "terrane stacks plan -out=FILE".`));
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [head = ""] = buffer.toString("latin1", 0, 200).split("\n", 1);
  const [format, version, sum] = head.split(" ");
  if (format !== formatName)
    throw refusal(
      "Not a stack's plan",
      looksLikePlanFile(bytes) ? "is the plan of one module." : "is not a saved plan.",
    );
  if (Number(version) > formatVersion) {
    const detail = `is in format ${Number(version)}, and this version of Terrane reads format ${formatVersion}.`;
    throw refusal("Plan file from a newer Terrane", detail);
  }
  try {
    const body = buffer.subarray(head.length + 1);
    if (digest(body) !== sum) throw new Malformed("it was cut short or altered after it was saved");
    const { plans, files, lockFile, variables } = fields(JSON.parse(body.toString()));
    return {
      files: table(files, readBytes),
      lockFile: optional(lockFile, text),
      variables: table(variables, readValue),
      plans: await Promise.all(list(plans, (each) => readPlan(each, name))),
    };
  } catch (thrown) {
    if (!isDamage(thrown)) throw thrown;
    throw refusal("Damaged plan file", `cannot be read: ${thrown.message}.`);
  }
}
