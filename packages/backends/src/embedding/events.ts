import type { EngineEvent } from "@terrane/core";
import { isMapping, isSecret, isSequence, type Value } from "@terrane/lang";
import { Secrets } from "@terrane/plans";
import type { InstallationView } from "../install/installation.ts";
import type { Tally } from "../operations/tally.ts";
import type { Counts, WorkspaceEvent } from "./types.ts";

export type Emit = (event: WorkspaceEvent) => void;

export function countsOf({ add, change, remove, import: imports, action_invocation: invoke }: Tally): Counts {
  return { add, change, destroy: remove, import: imports, invoke };
}

function secretTexts(value: Value, isWithinSecret = false): string[] {
  if (!isWithinSecret && !isSecret(value.deepMarks)) return [];
  const isHidden = isWithinSecret || isSecret(value.marks);
  if (value.kind === "string") return isHidden ? [value.value] : [];
  const parts = isMapping(value) ? [...value.entries.values()] : isSequence(value) ? value.elements : [];
  return parts.flatMap((part) => secretTexts(part, isHidden));
}

/** Providers often make the id from an argument, and do not mark it when that is sensitive. */
function idOf(object: Value): { id: string } | undefined {
  const id = isMapping(object) ? object.get("id") : undefined;
  if (id?.kind !== "string") return undefined;
  const secrets = new Secrets();
  for (const text of secretTexts(object)) secrets.addText(text);
  return secrets.areIn(id.value) ? undefined : { id: id.value };
}

/** Undefined for the events of a query, which only the command line runs. */
export function plainEvent(event: EngineEvent): WorkspaceEvent | undefined {
  if ("invocation" in event) {
    const address = event.invocation.address.text;
    return "message" in event ? { type: event.type, address, message: event.message } : { type: event.type, address };
  }
  const { deposedKey } = event;
  const object = { address: event.address.text, ...(deposedKey && { deposedKey }) };
  switch (event.type) {
    case "refreshStart":
    case "refreshComplete":
      return { type: event.type, ...object, ...idOf(event.value) };
    case "applyStart":
    case "applyComplete":
    case "applyErrored":
      return { type: event.type, ...object, action: event.action, ...idOf(event.value) };
    case "provisionStart":
    case "provisionComplete":
    case "provisionErrored":
      return { type: event.type, ...object, provisioner: event.provisioner };
    case "provisionOutput":
      return { type: event.type, ...object, provisioner: event.provisioner, message: event.line };
    case "ephemeralStart":
    case "ephemeralComplete":
    case "ephemeralErrored":
      return { type: event.type, ...object, action: event.action };
    case "importPlanStart":
    case "importPlanComplete":
    case "importStart":
    case "importComplete":
    case "ephemeralDeferred":
      return { type: event.type, ...object };
    case "listStart":
    case "listComplete":
      return undefined;
  }
}

export function installationView(emit: Emit): InstallationView {
  const say = (message: string): void => emit({ type: "message", message });
  return {
    heading: say,
    note: say,
    line: say,
    module(event) {
      if (event.kind === "downloading") return say(`Downloading ${event.source} for ${event.key}...`);
      const { key, dir, version } = event;
      const address = `module.${key.replaceAll(".", ".module.")}`;
      emit({ type: "moduleInstalled", address, dir, ...(version && { version }) });
    },
    provider(event) {
      if (event.kind !== "placed") return;
      emit({ type: "providerInstalled", address: event.source.text, version: String(event.version) });
    },
    progress(label, progress) {
      if (!progress) return;
      const { received, total } = progress;
      emit({ type: "download", label, received, ...(total !== undefined && { total }) });
    },
  };
}
