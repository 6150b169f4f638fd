import { resource, resourceInstance, rootInstance } from "@terrane/addrs";
import { generateImportBlock, generateResourceBlock } from "@terrane/configs";
import { nullValue, numberToDouble, objectValue, stringValue, tupleValue, type Value } from "@terrane/lang";
import { defaultLimit, listSettings } from "../eval/list-settings.ts";
import { argumentsOf } from "../instance/arguments.ts";
import { configurationFor } from "../instance/import.ts";
import type { Declared } from "../instance/subject.ts";
import { markSensitive } from "../objects/sensitivity.ts";
import type { QueryResult } from "../ports/hooks.ts";
import type { ListedResource } from "../ports/provider.ts";
import { acceptAt } from "../providers/replies.ts";
import { resourceSchema } from "../providers/schemas.ts";

/** Asks a provider which objects of a type exist. */
export async function runQuery(subject: Declared, generateConfig: boolean): Promise<void> {
  const { run, provider, type, address, block, frame, iteration, diagnostics } = subject;
  const schema = resourceSchema(
    run.schemas,
    block.provider,
    resource("managed", type, ""),
    block.typeRange,
    diagnostics,
  );
  const config = schema && (await argumentsOf(subject));
  if (!config) return;
  const settings = await run.evaluator.settle(diagnostics, () =>
    listSettings(block, run.evaluator.scope(frame, iteration), diagnostics),
  );
  if (!acceptAt(await provider.validateList({ type, config, ...settings }), block.range, diagnostics)) return;

  run.hooks({ type: "listStart", address, config: block.body.range === block.range ? nullValue() : config });
  const includeResource = settings.includeResource.kind === "bool" && settings.includeResource.value;
  const limit = settings.limit.kind === "number" ? numberToDouble(settings.limit) : defaultLimit;
  const reply = await provider.list({ type, config, limit, includeResource: includeResource || generateConfig });
  if (!acceptAt(reply, block.range, diagnostics)) return;
  const results: QueryResult[] = [];
  for (const [index, listed] of reply.results.entries()) {
    const value = listed.value && markSensitive(schema.block, listed.value);
    const generated =
      generateConfig && value ? await generate({ ...subject, schema }, { ...listed, value }, index) : undefined;
    results.push({
      ...listed,
      value: includeResource ? value : undefined,
      identityVersion: schema.identity?.version ?? 0,
      generated,
    });
  }
  run.hooks({ type: "listComplete", address, results });
  run.evaluator.setInstance(
    frame,
    block,
    address.key,
    objectValue(new Map([["data", tupleValue(results.map(resultValue))]])),
  );
}

function resultValue({ displayName, identity, value }: ListedResource): Value {
  const entries = new Map([
    ["display_name", stringValue(displayName)],
    ["identity", identity],
  ]);
  return objectValue(value ? entries.set("state", value) : entries);
}

async function generate(
  subject: Declared,
  { value, identity }: ListedResource & { value: Value },
  index: number,
): Promise<QueryResult["generated"]> {
  const { address, block, frame, schema } = subject;
  const config = await configurationFor(subject, value);
  const position =
    address.key === undefined
      ? []
      : [[...(frame.instances.get(block.address.text)?.keys() ?? [])].indexOf(address.key)];
  const to = resourceInstance(
    rootInstance,
    resource("managed", subject.type, [address.resource.name, ...position, index].join("_")),
  );
  const provider = block.providerReference?.address;
  return (
    config && {
      config: generateResourceBlock(to, schema.block, config, provider),
      importConfig: generateImportBlock(to, provider, identity),
    }
  );
}
