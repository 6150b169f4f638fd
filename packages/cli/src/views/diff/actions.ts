import type { Schemas } from "@terrane/configs";
import { goQuote } from "@terrane/lang";
import type { JsonActionInvocation } from "@terrane/plans";
import { compareBlock } from "./compare-block.ts";
import { type Theme, topPlace, withoutGutter } from "./layout.ts";
import { print } from "./print.ts";
import { standing } from "./sides.ts";
import type { Diff } from "./tree.ts";

type Revise = (diff: Diff) => Diff;

function printAction(action: JsonActionInvocation, schemas: Schemas, theme: Theme, revise?: Revise): string {
  const header = `    action ${goQuote(action.type)} ${goQuote(action.name)} {\n`;
  const schema = schemas.get(action.provider_name)?.actions.get(action.type);
  if (!schema || !(action.config_values instanceof Map) || action.config_values.size === 0) return `${header}    }\n`;
  const sides = { ...standing(action.config_values, action.config_sensitive), unknown: action.config_unknown };
  const place = topPlace(withoutGutter(theme), true, "        ");
  const diff = compareBlock({ ...sides, before: undefined }, schema.block);
  return `${header}        config ${print(revise?.(diff) ?? diff, place)}\n    }\n`;
}

/** An action that `-invoke` asked for. */
export function printInvoked(action: JsonActionInvocation, schemas: Schemas, theme: Theme, revise?: Revise): string {
  return `  ${theme.style.bold(`# ${action.address}`)} will be invoked\n${printAction(action, schemas, theme, revise)}`;
}

/** The actions that one change triggers, to follow its diff. */
export function printTriggered(actions: readonly JsonActionInvocation[], schemas: Schemas, theme: Theme): string {
  const section = (when: "Before" | "After"): string => {
    const due = actions.filter((action) => action.lifecycle_action_trigger?.action_trigger_event.startsWith(when));
    if (due.length === 0) return "";
    const title = theme.style.bold(`# Actions to be invoked ${when.toLowerCase()} this change in order:`);
    return `\n    ${title}\n${due.map((action) => printAction(action, schemas, theme)).join("")}`;
  };
  return section("Before") + section("After");
}
