// A deployment's record is itself an ordinary state, so that every backend can keep and lock it. It has no resources.
// Its outputs are the stack's, and one more, under a name that no output can have, lists the component instances.
import { compareText, DiagnosticError, error } from "@terrane/addrs";
import { stringValue, type Value } from "@terrane/lang";
import { type OutputState, State } from "@terrane/states";
import type { ComponentAddress } from "../address.ts";
import { withMembers } from "../eval/trace.ts";
import type { HeldState } from "../run/ports.ts";
import { count, fields, isDamage, list, readAddress, readValue, table, text, writeTable, writeValue } from "./json.ts";

/** What it takes to destroy an instance, in its turn, once its block is gone. */
export interface RecordedComponent {
  readonly address: ComponentAddress;
  /** Those that it was last applied with, but for the ephemeral ones. */
  readonly inputs: ReadonlyMap<string, Value>;
  readonly needs: readonly string[];
  /** Its state lacks these outputs because they are null, and any others because no apply has got as far as them. */
  readonly nullOutputs: readonly string[];
}

export interface DeploymentRecord {
  /** Undefined if nothing has been recorded. */
  readonly deployment: string | undefined;
  /** By the text of their address. */
  readonly components: ReadonlyMap<string, RecordedComponent>;
  readonly groups: ReadonlyMap<string, readonly string[]>;
  readonly outputs: ReadonlyMap<string, OutputState>;
}

const formatVersion = 1;
const listName = "terrane.deployment";

function readComponent(json: unknown): RecordedComponent {
  const { address, inputs, needs, nullOutputs = [] } = fields(json);
  return {
    address: readAddress(address),
    inputs: table(inputs, readValue),
    needs: list(needs, text),
    nullOutputs: list(nullOutputs, text),
  };
}

/** Throws a `DiagnosticError` for a state that is not a deployment's record. */
export function readRecord({ file, location }: Pick<HeldState, "file" | "location">): DeploymentRecord {
  const outputs = new Map(file?.state.outputs);
  if (!file || file.state.isEmpty) return { deployment: undefined, components: new Map(), groups: new Map(), outputs };
  const listed = outputs.get(listName)?.value;
  outputs.delete(listName);
  try {
    const { version, deployment, components, groups } = fields(
      JSON.parse(listed?.kind === "string" ? listed.value : "0"),
    );
    if (count(version) > formatVersion) {
      const detail = `${location} is in format ${version}, and this version of Terrane reads format ${formatVersion}. Use the version that wrote it.`;
      throw new DiagnosticError(error("Deployment record from a newer Terrane", detail));
    }
    return {
      deployment: text(deployment),
      components: new Map(list(components, readComponent).map((each) => [each.address.text, each])),
      groups: table(groups, (members) => list(members, text)),
      outputs,
    };
  } catch (thrown) {
    if (!isDamage(thrown)) throw thrown;
    const detail = `${location} should list a deployment's components, but it is damaged or is some other state. It has been left as it is. Restore it from a backup.`;
    throw new DiagnosticError(error("Damaged deployment record", detail), { cause: thrown });
  }
}

export function recordState({ deployment, components, groups, outputs }: DeploymentRecord): State {
  const sorted = [...components.values()].sort((a, b) => compareText(a.address.text, b.address.text));
  const needed = withMembers(
    sorted.flatMap(({ needs }) => needs),
    groups,
  );
  const document = {
    version: formatVersion,
    deployment,
    components: sorted.map(({ address, inputs, needs, nullOutputs }) => ({
      address: address.steps,
      inputs: writeTable(inputs, writeValue),
      needs,
      nullOutputs,
    })),
    groups: Object.fromEntries([...needed].flatMap((name) => (groups.has(name) ? [[name, groups.get(name)]] : []))),
  };
  const state = new State();
  for (const [name, output] of outputs) state.outputs.set(name, output);
  state.outputs.set(listName, { value: stringValue(JSON.stringify(document)), sensitive: true });
  return state;
}
