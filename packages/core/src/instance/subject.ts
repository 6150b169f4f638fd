import {
  type Diagnostic,
  DiagnosticError,
  error,
  type ProviderConfig,
  type ResourceInstance,
  withProviderKey,
} from "@terrane/addrs";
import {
  type BlockSchema,
  decodeBody,
  descendant,
  localNameFor,
  type ProviderSchema,
  type ResourceBlock,
  type ResourceSchema,
} from "@terrane/configs";
import type { Value } from "@terrane/lang";
import type { DeferralReason } from "@terrane/plans";
import type { ResourceVertex } from "../build/vertex.ts";
import type { DeclaredInstance } from "../eval/expansion.ts";
import { Frame } from "../eval/frame.ts";
import { type Iteration, iterationOf } from "../eval/repetition.ts";
import type { Task } from "../graph/walk.ts";
import type { Provider, Reply } from "../ports/provider.ts";
import { chosenProvider, missingProviderInstance } from "../providers/instances.ts";
import { accept } from "../providers/replies.ts";
import { resourceSchema } from "../providers/schemas.ts";
import type { Run } from "../run.ts";

/** A resource instance, with all that it takes to talk to its provider about it. */
export interface Subject {
  readonly run: Run;
  readonly address: ResourceInstance;
  readonly type: string;
  readonly providerAddress: ProviderConfig;
  readonly provider: Provider;
  readonly capabilities: ProviderSchema["capabilities"];
  readonly schema: ResourceSchema;
  readonly meta: Value | undefined;
  /** Undefined once the configuration no longer has it. */
  readonly block: ResourceBlock | undefined;
  readonly frame: Frame | undefined;
  readonly iteration: Iteration;
  readonly diagnostics: Diagnostic[];
  /** Takes the reason if the provider puts the instance off. The step that heard it then ends, as after an error. */
  readonly deferrals: DeferralReason[];
}

/** An instance that the configuration declares. */
export interface Declared extends Subject {
  readonly block: ResourceBlock;
  readonly frame: Frame;
}

type Place = Pick<Subject, "block" | "frame" | "iteration">;

export function subjectAt<P extends Place>(
  run: Run,
  address: ResourceInstance,
  providerAddress: ProviderConfig,
  place: P,
  diagnostics: Diagnostic[],
): Subject & P {
  const providerSchema = run.schemas.get(providerAddress.provider.text);
  const problems: Diagnostic[] = [];
  const schema = resourceSchema(
    run.schemas,
    providerAddress.provider,
    address.resource,
    place.block?.typeRange,
    problems,
  );
  if (!schema || !providerSchema)
    throw new DiagnosticError(problems.map((problem) => ({ ...problem, address: address.text })));
  const { capabilities, providerMeta } = providerSchema;
  const { frame } = place;
  const meta = frame && metaOf(run, frame, providerAddress, providerMeta, diagnostics);
  if (providerAddress.alias !== undefined && !run.pool.has(providerAddress))
    throw new DiagnosticError(missingProviderInstance(address, providerAddress));
  const usual = run.pool.configured(providerAddress);
  const provider =
    run.environment.substitutes?.instance(address, withProviderKey(providerAddress, undefined), usual, schema) ?? usual;
  return {
    run,
    address,
    type: address.resource.type,
    providerAddress,
    provider,
    capabilities,
    schema,
    meta,
    diagnostics,
    deferrals: [],
    ...place,
  };
}

function metaOf(
  { evaluator }: Run,
  frame: Frame,
  { provider }: ProviderConfig,
  schema: BlockSchema | undefined,
  diagnostics: Diagnostic[],
): Value | undefined {
  const { module } = frame.config;
  const block = module.providerMetas.size === 0 ? undefined : module.providerMetas.get(localNameFor(module, provider));
  if (!block) return undefined;
  if (schema) return decodeBody(block.body, schema, evaluator.scope(frame), diagnostics);
  throw new DiagnosticError(
    error("Unsupported provider_meta block", `${provider.text} takes no provider_meta. Remove the block.`, block.range),
  );
}

/** Some work on a declared instance, done once it has picked its provider. */
export function instanceTask(
  run: Run,
  vertex: ResourceVertex,
  { address, frame, iteration }: DeclaredInstance,
  work: (subject: Declared) => Promise<void>,
): Task {
  return async (diagnostics) => {
    const provider = await chosenProvider(run, vertex, frame, iteration, diagnostics);
    if (provider) await work(subjectAt(run, address, provider, { block: vertex.block, frame, iteration }, diagnostics));
  };
}

/** An object on its way out. Its module instance may be gone, so its expressions get an empty one in that place. */
export function leavingSubject(
  run: Run,
  address: ResourceInstance,
  provider: ProviderConfig,
  diagnostics: Diagnostic[],
): Subject {
  const config = descendant(run.root, address.module.path);
  const block = config?.module.resources.get(address.resource.text);
  const frame = config && new Frame(address.module, config);
  return subjectAt(run, address, provider, { block, frame, iteration: iterationOf(address.key) }, diagnostics);
}

/** Passes on what the provider reported about an instance. True if there was no error, and no deferral that is allowed. */
export function accepted(
  { run, address, providerAddress, block, schema, diagnostics, deferrals }: Subject,
  reply: Reply & { readonly deferred?: DeferralReason | undefined },
): boolean {
  const sound =
    reply.diagnostics.length === 0 ||
    accept(
      reply,
      { address: address.text, body: block?.body, schema: schema.block, caveat: run.caveats.get(providerAddress.text) },
      diagnostics,
    );
  if (!sound || !reply.deferred || !run.mayDefer) return sound;
  deferrals.push(reply.deferred);
  return false;
}
