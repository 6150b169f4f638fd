import { impliedType } from "@terrane/configs";
import { ephemeralMark, markedPaths, unknownValue, unmarkDeep, type Value, withMarks } from "@terrane/lang";
import { planProblems } from "@terrane/plans";
import { markSensitive } from "../objects/sensitivity.ts";
import { argumentsOf, conditionsHold, providerAccepts } from "./arguments.ts";
import { noObject } from "./diff.ts";
import { blameless, deferralProblems, unknownProblems } from "./distrust.ts";
import { accepted, type Declared } from "./subject.ts";

/** Opens an ephemeral resource for the rest of the walk, unless its arguments are not all known yet. */
export async function openEphemeral(subject: Declared): Promise<void> {
  const { run, frame, block, address, schema } = subject;
  const config = (await conditionsHold(subject)) && (await argumentsOf(subject));
  if (!config) return;
  if (!config.whollyKnown) run.hooks({ type: "ephemeralDeferred", address });
  const opened = config.whollyKnown ? await open(subject, config) : unknownValue(impliedType(schema.block));
  if (!opened) return;
  const value = withMarks(opened, ephemeralMark);
  run.evaluator.setInstance(frame, block, address.key, value);
  await conditionsHold(subject, value);
}

async function open(subject: Declared, config: Value): Promise<Value | undefined> {
  const { run, provider, type, address, schema } = subject;
  if (!(await providerAccepts(subject, config))) return undefined;
  run.hooks({ type: "ephemeralStart", address, action: "open" });
  const reply = await provider.openEphemeral({ type, config });
  const succeeded = accepted(subject, reply);
  if (subject.deferrals.length > 0) run.hooks({ type: "ephemeralDeferred", address });
  else run.hooks({ type: succeeded ? "ephemeralComplete" : "ephemeralErrored", address, action: "open" });
  if (!succeeded) return undefined;
  run.leases.hold(subject, { private: reply.private, renewAt: reply.renewAt });
  const problems = [
    ...deferralProblems(reply),
    ...unknownProblems(reply.value),
    ...planProblems(schema.block, noObject(subject).value, unmarkDeep(config), reply.value),
  ];
  if (
    !blameless(subject, "Provider produced invalid ephemeral resource instance", problems, [
      withMarks(config, ephemeralMark),
    ])
  )
    return undefined;
  return markSensitive(schema.block, reply.value, markedPaths(config, "sensitive"));
}
