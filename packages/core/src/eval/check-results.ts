import { compareText, type ModulePath, textWithin } from "@terrane/addrs";
import { allConfigs, type Config } from "@terrane/configs";
import type { CheckResult, CheckStatus } from "@terrane/states";

export interface Verdict {
  readonly status: CheckStatus;
  readonly message?: string | undefined;
}

/** A block's lists of conditions are checked at different moments, so each is reported on its own. */
export type RuleGroup = "preconditions" | "postconditions" | "dataSource" | "rules";

interface Checkable {
  readonly kind: CheckResult["kind"];
  readonly module: ModulePath;
  readonly groups: readonly RuleGroup[];
  objects: Map<string, Map<RuleGroup, readonly Verdict[]>> | undefined;
}

const gravity: readonly CheckStatus[] = ["error", "fail", "unknown"];

function gravest(statuses: readonly CheckStatus[]): CheckStatus {
  return gravity.find((status) => statuses.includes(status)) ?? "pass";
}

/** Collects the outcome of every condition in the configuration. What is never checked stays unknown. */
export class CheckResults {
  readonly #blocks = new Map<string, Checkable>();
  readonly #open = new Set<string>();

  constructor(root: Config) {
    for (const { path, module } of allConfigs(root)) {
      const add = (
        kind: Checkable["kind"],
        text: string,
        rules: Partial<Record<RuleGroup, readonly unknown[]>>,
      ): void => {
        const groups = (["preconditions", "postconditions", "dataSource", "rules"] as const).filter(
          (group) => rules[group]?.length,
        );
        if (groups.length > 0)
          this.#blocks.set(textWithin(path, text), { kind, module: path, groups, objects: undefined });
      };
      for (const [text, { preconditions, postconditions }] of module.resources)
        add("resource", text, { preconditions, postconditions });
      for (const [name, { preconditions }] of module.outputs) add("output", `output.${name}`, { preconditions });
      for (const [name, { validations }] of module.variables) add("var", `var.${name}`, { rules: validations });
      for (const [name, { asserts, dataSource }] of module.checks) {
        add("check", `check.${name}`, { rules: asserts, dataSource: dataSource ? [dataSource] : [] });
      }
    }
  }

  /** Says which instances a block has, if it has conditions. */
  expect(block: string, objects: () => Iterable<string>): void {
    const checkable = this.#blocks.get(block);
    if (!checkable) return;
    checkable.objects ??= new Map();
    for (const object of objects()) if (!checkable.objects.has(object)) checkable.objects.set(object, new Map());
  }

  /** Says that a block, or a module call, has instances that are not known yet. Its conditions cannot all have passed. */
  leaveOpen(address: string): void {
    this.#open.add(address);
  }

  #isOpen(block: string, module: ModulePath | undefined): boolean {
    return this.#open.has(block) || (module !== undefined && this.#isOpen(module.text, module.parent));
  }

  report(block: string, object: string, group: RuleGroup, verdicts: readonly Verdict[]): void {
    this.expect(block, () => [object]);
    this.#blocks.get(block)?.objects?.get(object)?.set(group, verdicts);
  }

  hasFailed(block: string, object: string, group: RuleGroup): boolean {
    return (
      this.#blocks
        .get(block)
        ?.objects?.get(object)
        ?.get(group)
        ?.some(({ status }) => status === "fail") === true
    );
  }

  /** Undefined if the configuration has no conditions. */
  results(): CheckResult[] | undefined {
    const results = Array.from(this.#blocks, ([address, { kind, module, groups, objects: known }]): CheckResult => {
      const isOpen = this.#isOpen(address, module);
      const reported = isOpen && known?.size === 0 ? undefined : known;
      const objects =
        reported &&
        Array.from(reported, ([address, byGroup]) => {
          const verdicts = groups.flatMap((group): readonly Verdict[] => byGroup.get(group) ?? [{ status: "unknown" }]);
          const failureMessages = verdicts.flatMap(({ status, message }) =>
            status === "fail" && message ? message : [],
          );
          return { address, status: gravest(verdicts.map(({ status }) => status)), failureMessages };
        });
      const statuses = objects?.map(({ status }) => status) ?? [];
      return { kind, address, objects, status: gravest(objects && !isOpen ? statuses : [...statuses, "unknown"]) };
    });
    return results.length > 0 ? results.sort((a, b) => compareText(a.address, b.address)) : undefined;
  }
}
