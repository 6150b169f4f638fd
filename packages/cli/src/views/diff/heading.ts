import { formatInstanceKey } from "@terrane/addrs";
import type { BlockSchema, Schemas } from "@terrane/configs";
import { goQuote } from "@terrane/lang";
import { actionOf, type ChangeAction, type JsonInstanceName, type JsonResourceChange } from "@terrane/plans";
import type { Style } from "../../terminal/style.ts";

/** `resource "aws_vpc" "main" ` */
export function blockHeader({ mode, type, name }: JsonInstanceName): string {
  return `${mode === "managed" ? "resource" : mode} ${goQuote(type)} ${goQuote(name)} `;
}

export function schemaOf({ provider_name, mode, type }: JsonInstanceName, schemas: Schemas): BlockSchema {
  const schema = schemas.get(provider_name)?.resources[mode].get(type);
  if (!schema) throw new Error(`a JSON document holds a ${type}, whose schema did not come with it`);
  return schema.block;
}

/** The comment lines above a change, which say what happens to the object and why. */
export function heading(change: JsonResourceChange, cause: "planned" | "drift", style: Style): string {
  const { address, deposed, previous_address: previous } = change;
  const { importing, generated_config: generated } = change.change;
  const action = actionOf(change.change);
  const subject = deposed ? `${address} (deposed object ${deposed})` : address;
  const margin = action === "forget" ? " # " : "  # ";
  const notes = cause === "planned" ? reasons(change, action) : [];
  const moveOnly = action === "no-op" && previous !== undefined;
  // This note keeps the usual margin even under a forgotten object's narrower one.
  const indent = (note: string): string => (note.startsWith("(moved from ") ? "  # " : margin);
  if (previous !== undefined && !moveOnly) notes.push(`(moved from ${previous})`);
  if (importing && (action !== "no-op" || moveOnly)) {
    notes.push(importing.id ? `(imported from ${goQuote(importing.id)})` : "(will be imported first)");
  }
  if (importing && generated) notes.push("(config will be generated)");
  if (importing && (action === "delete-then-create" || action === "create-then-delete")) {
    notes.push(style.yellow("Warning: this will destroy the imported resource"));
  }
  const first = moveOnly
    ? `${style.bold(margin + previous)} has moved to ${style.bold(subject)}`
    : `${style.bold(margin + subject)} ${cause === "drift" ? driftVerb(action) : verb(change, action, style)}`;
  return notes.reduce((text, note) => `${text}${indent(note)}${note}\n`, `${first}\n`);
}

function driftVerb(action: ChangeAction): string {
  return action === "delete" ? "has been deleted" : "has changed";
}

function verb({ action_reason: reason, deposed }: JsonResourceChange, action: ChangeAction, style: Style): string {
  const alarming = (text: string): string => style.bold(style.red(text));
  switch (action) {
    case "no-op":
      return "will be imported";
    case "create":
      return "will be created";
    case "read":
      return "will be read during apply";
    case "update":
      return "will be updated in-place";
    case "delete":
      return `will be ${alarming("destroyed")}`;
    case "forget":
      return `${deposed ? "will be removed from Terrane state" : "will no longer be managed by Terrane"}, but ${alarming("will not be destroyed")}`;
    case "delete-then-create":
    case "create-then-delete":
      if (reason === "replace_because_tainted") return `is tainted, so must be ${alarming("replaced")}`;
      if (reason === "replace_by_request") return `will be ${alarming("replaced")}, as requested`;
      if (reason === "replace_by_triggers")
        return `will be ${alarming("replaced")} due to changes in replace_triggered_by`;
      return `must be ${alarming("replaced")}`;
  }
}

function reasons(change: JsonResourceChange, action: ChangeAction): string[] {
  const leftOver = change.deposed ? ["(left over from a partially-failed replacement of this instance)"] : [];
  if (action === "forget") return [...leftOver, "(destroy = false is set in the configuration)"];
  const reason = action === "read" || action === "delete" ? explain(change) : undefined;
  return reason ? [`(${reason})`, ...leftOver] : leftOver;
}

function explain(change: JsonResourceChange): string | undefined {
  const { index } = change;
  switch (change.action_reason) {
    case "read_because_config_unknown":
      return "config refers to values not yet known";
    case "read_because_dependency_pending":
      return "depends on a resource or a module with changes pending";
    case "read_because_check_nested":
      return "config will be reloaded to verify a check block";
    case "delete_because_no_resource_config":
      return `because ${change.type}.${change.name} is not in configuration`;
    case "delete_because_no_move_target":
      return `because ${change.previous_address} was moved to ${change.address}, which is not in configuration`;
    case "delete_because_no_module":
      return `because ${change.module_address} is not in configuration`;
    case "delete_because_wrong_repetition":
      if (index === undefined) return "because resource uses count or for_each";
      return `because resource does not use ${typeof index === "number" ? "count" : "for_each"}`;
    case "delete_because_enabled_false":
      return "because enabled is false";
    case "delete_because_count_index":
      return `because index [${index}] is out of range for count`;
    case "delete_because_each_key":
      return `because key ${formatInstanceKey(index)} is not in for_each map`;
    default:
      return undefined;
  }
}
