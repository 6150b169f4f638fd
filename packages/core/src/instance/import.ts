import { error, quote } from "@terrane/addrs";
import { configFromState, generateResourceBlock, withoutWriteOnly } from "@terrane/configs";
import { parseBody, type Value } from "@terrane/lang";
import type { Importing } from "@terrane/plans";
import type { ProviderObject } from "../ports/provider.ts";
import { accept } from "../providers/replies.ts";
import { blameless, deferralProblems, nullProblems } from "./distrust.ts";
import { refresh } from "./refresh.ts";
import { accepted, type Declared, type Subject } from "./subject.ts";

/** Finds an existing object and reads it. Undefined after an error. */
export async function importObject(declared: Subject, importing: Importing): Promise<ProviderObject | undefined> {
  // What goes wrong here is no fault of the resource's block.
  const subject = { ...declared, block: undefined };
  const { run, provider, type, address, schema, diagnostics } = subject;
  const { id, identity } = importing;
  run.hooks({ type: "importPlanStart", address, importing });
  const secret = id?.kind === "string" && id.marks.sensitive ? id.value : undefined;
  const hide = (text: string): string => (secret ? text.replaceAll(secret, "(sensitive value)") : text);
  const reply = await provider.import({ type, id: id?.kind === "string" ? id.value : undefined, identity });
  const reported = reply.diagnostics.map((each) => ({
    ...each,
    summary: hide(each.summary),
    detail: hide(each.detail),
  }));
  if (!accept({ diagnostics: reported }, { schema: schema.block }, diagnostics)) return undefined;
  if (!accepted(subject, { diagnostics: [], deferred: reply.deferred })) return undefined;
  if (!blameless(subject, "Provider deferred an import", deferralProblems(reply))) return undefined;

  const wanted = id?.kind === "string" && !secret ? `the id ${quote(id.value)}` : `that ${id ? "id" : "identity"}`;
  const [found, ...others] = reply.imported;
  if (others.length > 0) {
    const detail = `The provider found ${reply.imported.length} objects for ${wanted}, and ${address.text} can hold only one. Import each under its own id.`;
    diagnostics.push(error("Multiple import states not supported", detail));
    return undefined;
  }
  if (found && !blameless(subject, "Import returned null resource", nullProblems(found.value))) return undefined;
  if (found) run.hooks({ type: "importPlanComplete", address, importing });
  const object = found && (await refresh(subject, { ...found, value: withoutWriteOnly(schema.block, found.value) }));
  if (found && object?.value.kind !== "null") return object;
  const detail = `The provider found nothing for ${address.text} with ${wanted}. Check it, and the provider's region or account. To create the object instead, do not import it.`;
  diagnostics.push(error("Cannot import non-existent remote object", detail));
  return undefined;
}

/** The arguments that would give an object, as its provider or else its schema has them. */
export async function configurationFor(subject: Subject, state: Value): Promise<Value | undefined> {
  const { provider, type, schema, capabilities } = subject;
  if (!capabilities.generateResourceConfig) return configFromState(schema.block, state);
  const reply = await provider.generateConfig({ type, state });
  return accepted(subject, reply) ? reply.value : undefined;
}

/** Writes the block for an imported object, and reads it back as if it had been in the configuration. */
export async function generateBlock(
  subject: Declared,
  state: Value,
): Promise<{ readonly text: string; readonly subject: Declared } | undefined> {
  const { address, schema, block, diagnostics } = subject;
  const config = await configurationFor(subject, state);
  if (!config) return undefined;
  const write = (provider?: NonNullable<Declared["block"]["providerReference"]>) =>
    generateResourceBlock(address, schema.block, config, provider?.address);
  const body = parseBody({ name: `generated block for ${address.text}`, text: write() }, diagnostics).blocks[0]?.body;
  return body && { text: write(block.providerReference), subject: { ...subject, block: { ...block, body } } };
}
