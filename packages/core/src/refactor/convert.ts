import { type Diagnostic, error, type ResourceInstance, type SourceRange, shortProviderName } from "@terrane/addrs";
import { descendant, providerConfigOf, withoutWriteOnly } from "@terrane/configs";
import type { InstanceState, StoredObject } from "@terrane/states";
import { markSensitive } from "../objects/sensitivity.ts";
import { store } from "../objects/stored-form.ts";
import { accept } from "../providers/replies.ts";
import { resourceSchema } from "../providers/schemas.ts";
import type { Session } from "../run.ts";

/** An instance that is moving, converted by the destination's provider if that has another type or another provider. */
export async function convertInstance(
  { root, schemas, pool }: Session,
  instance: InstanceState,
  sourceType: string,
  destination: ResourceInstance,
  range: SourceRange,
  diagnostics: Diagnostic[],
): Promise<InstanceState> {
  const { resource, module } = destination;
  const config = descendant(root, module.path);
  const block = config?.module.resources.get(resource.text);
  const provider = (config && block && providerConfigOf(config, block)) ?? instance.provider;
  const sourceProvider = instance.provider.provider;
  if (sourceType === resource.type && sourceProvider.text === provider.provider.text) return instance;

  const schema = resourceSchema(schemas, provider.provider, resource, block?.typeRange, diagnostics);
  if (!schema) return instance;
  const refuse = (fault: string): void => {
    const detail = `${instance.address.text} cannot become ${destination.text}, because ${shortProviderName(provider.provider)} ${fault}. Forget the old object with a removed block, and import it at the new address.`;
    diagnostics.push(error("Unsupported moved across resource types", detail, range));
  };
  if (!schemas.get(provider.provider.text)?.capabilities.moveResourceState) {
    refuse("does not convert objects from other types");
    return instance;
  }
  const convert = async (source: StoredObject): Promise<StoredObject> => {
    const reply = await (await pool.any(provider.provider)).move({
      type: resource.type,
      sourceType,
      sourceProvider,
      source,
    });
    if (!accept(reply, { schema: schema.block }, diagnostics)) return source;
    const { object } = reply;
    if (object.value.kind !== "null" && object.value.whollyKnown) {
      return store(
        schema,
        { ...object, value: markSensitive(schema.block, withoutWriteOnly(schema.block, object.value)) },
        source,
      );
    }
    refuse("gave no complete object for it");
    return source;
  };
  const deposed = new Map<string, StoredObject>();
  for (const [key, object] of instance.deposed) deposed.set(key, await convert(object));
  return { ...instance, provider, deposed, current: instance.current && (await convert(instance.current)) };
}
