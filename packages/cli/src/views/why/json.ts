import { lineAt, type SourceRange } from "@terrane/addrs";
import { type Cause, reachableCauses } from "@terrane/core";
import { formatPath, type JsonOutput, stepKey } from "@terrane/lang";
import type { Findings } from "../../explaining/findings.ts";
import { jsonValue } from "../json-values.ts";
import { isRoot } from "./text.ts";

type JsonMembers = Readonly<Record<string, JsonOutput | undefined>>;

export function jsonPlace(range: SourceRange | undefined): JsonMembers {
  return range ? { file: range.file.name, line: lineAt(range.file, range.start) } : {};
}

function jsonValues({ before, after, sensitive }: Cause): JsonMembers {
  return {
    before: before && jsonValue(before),
    after: after && after.kind !== "unknown" ? jsonValue(after) : undefined,
    after_unknown: after && !after.whollyKnown ? true : undefined,
    sensitive,
  };
}

/** Causes are shared between changes, so they are a table, and refer to each other by their positions in it. */
export function jsonFindings({ address, findings, unchanged, note }: Findings): JsonOutput {
  const causes = reachableCauses(findings.flatMap(({ cause, attributes }) => [cause, ...attributes]));
  const ids = new Map(causes.map((cause, id) => [cause, id]));
  const stated = (cause: Cause): JsonMembers => ({
    id: ids.get(cause),
    kind: cause.kind,
    subject: cause.subject,
    message: cause.text,
    resource: cause.instance?.text,
    ...jsonPlace(cause.range),
    ...jsonValues(cause),
  });
  return {
    format_version: "1.0",
    address,
    changes: findings.map(({ address, action, change, deferred, cause, attributes }) => ({
      address,
      previous_address: change?.previousAddress?.text,
      deposed: change?.deposedKey,
      actions: action.split("-then-"),
      action_reason: change?.reason,
      deferred: deferred || undefined,
      attributes: attributes.map((attribute) => ({
        name: formatPath(attribute.path ?? []).slice(1),
        path: attribute.path?.map(stepKey),
        forces_replacement: attribute.forcesReplacement === true,
        computed: attribute.computed === true,
        ...jsonValues(attribute),
        cause: ids.get(attribute),
      })),
      cause: ids.get(cause),
    })),
    unchanged,
    note,
    root_causes: causes.filter(isRoot).map(stated),
    causes: causes.map((cause) => ({ ...stated(cause), because: cause.causes.map((each) => ids.get(each) ?? null) })),
  };
}
