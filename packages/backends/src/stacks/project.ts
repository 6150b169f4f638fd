import { type Diagnostic, DiagnosticError, diagnosticsOf, error, hasErrors, quote } from "@terrane/addrs";
import { diskFiles, type InputValue, readLockFile, type VariableArgument } from "@terrane/configs";
import { dynamicUnknown } from "@terrane/lang";
import {
  type ComponentAddress,
  checkStack,
  type DeploymentValues,
  distinctDiagnostics,
  overruledConstraints,
  parseComponentAddress,
  type StackGraph,
  stackGraph,
  validateStack,
  workspaceName,
} from "@terrane/stacks";
import type { Runtime } from "../operations/runtime.ts";
import { withState } from "../session/with-state.ts";
import { forceUnlock } from "../setup/workspaces.ts";
import { StackFolder } from "./folder.ts";
import { installStack } from "./install.ts";
import { backendSettings, type Place, placesOf } from "./places.ts";
import { runStack } from "./run.ts";
import { recordAt, unlocked } from "./states.ts";
import type { DeploymentStatus, StackProject } from "./types.ts";

/** Messages from the layers below name the command for a module. */
function forStacks(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((each) => ({
    ...each,
    detail: each.detail.replace(
      /\bterrane (?:init\b|get( -update))/g,
      (_, update) => `terrane stacks init${update ? " -upgrade" : ""}`,
    ),
  }));
}

/** A variable that has been given no value stands for any. */
function valuesForChecking(folder: StackFolder): DeploymentValues {
  const unknown: InputValue = { value: dynamicUnknown, source: "caller" };
  const required = [...folder.deploymentConfig().variables.values()].filter((each) => each.default === undefined);
  return folder.values(new Map([...required.map(({ name }) => [name, unknown] as const), ...folder.variables()]));
}

async function validate(folder: StackFolder, names: readonly string[]): Promise<Diagnostic[]> {
  const found: Diagnostic[] = [];
  const attempt = async <T>(work: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return await work();
    } catch (thrown) {
      return void found.push(...diagnosticsOf(thrown));
    }
  };
  const config = await attempt(() => folder.stack());
  const values = await attempt(() => valuesForChecking(folder));
  if (config) await validateStack({ config, environment: folder.environment() }, found);
  if (config) found.push(...overruledConstraints(config, readLockFile(diskFiles(folder.runtime.dir), [])));
  await attempt(() => values?.check());
  if (config && values && !hasErrors(found)) {
    // A stack that is only ever embedded has no deployments.
    const wanted = names.length + folder.deploymentConfig().deployments.size > 0;
    for (const block of (wanted && (await attempt(() => folder.select(names)))) || []) {
      await attempt(() => backendSettings(folder, values, block, workspaceName(block.name)));
      const deployment = await attempt(() => values.deployment(block, config));
      if (deployment) await checkStack({ config, environment: folder.environment(), inputs: deployment.inputs }, found);
    }
  }
  return distinctDiagnostics([...folder.diagnostics, ...found]);
}

async function graph(folder: StackFolder, name: string | undefined): Promise<StackGraph> {
  const config = await folder.stack();
  const [block] = name === undefined ? [] : folder.select([name]);
  const inputs = block && (await valuesForChecking(folder).deployment(block, config)).inputs;
  const found: Diagnostic[] = [];
  const drawn = await stackGraph({ config, environment: folder.environment(), inputs }, found);
  if (!drawn || hasErrors(found)) throw new DiagnosticError(found);
  return drawn;
}

async function read(folder: StackFolder, names: readonly string[]): Promise<DeploymentStatus[]> {
  const statuses: DeploymentStatus[] = [];
  for (const block of folder.select(names)) {
    const places = await placesOf(folder, block);
    const { location, outputs, components } = await recordAt(await places());
    const located = Array.from(components.values(), async ({ address }) => {
      const { backend, workspace } = await places(address);
      return { address: address.text, workspace, location: backend.storage.slot(workspace).location };
    });
    statuses.push({ deployment: block.name, location, outputs, components: await Promise.all(located) });
  }
  return statuses;
}

function addressFrom(text: string): ComponentAddress {
  const address = parseComponentAddress(text);
  if (address) return address;
  const detail = `${quote(text)} is not the address of a component instance, such as component.app or component.app["eu"].`;
  throw new DiagnosticError(error("Invalid component address", detail));
}

async function placeOf(
  folder: StackFolder,
  deployment: string | undefined,
  component: string | undefined,
): Promise<Place> {
  const [block, other] = folder.select(deployment === undefined ? [] : [deployment]);
  if (!block || other)
    throw new DiagnosticError(error("Several deployments", "Name one of this stack's deployments with -deployment."));
  return (await placesOf(folder, block))(component === undefined ? undefined : addressFrom(component));
}

export function stackProject(runtime: Runtime, args: readonly VariableArgument[]): StackProject {
  const inFolder = <T>(work: (folder: StackFolder) => Promise<T>): Promise<T> =>
    work(new StackFolder(runtime, args)).catch((thrown: unknown) => {
      throw new DiagnosticError(forStacks(diagnosticsOf(thrown)), { cause: thrown });
    });
  return {
    install: (installation, settings) =>
      inFolder((folder) => installStack(folder, installation, settings)).finally(() =>
        installation.diagnostics.push(...forStacks(installation.diagnostics.splice(0))),
      ),
    validate: async (names = []) => forStacks(await inFolder((folder) => validate(folder, names))),
    graph: (name) => inFolder((folder) => graph(folder, name)),
    async run(operation, view) {
      const result = await runStack(runtime, args, operation, view);
      return { ...result, diagnostics: forStacks(result.diagnostics) };
    },
    read: (names = []) => inFolder((folder) => read(folder, names)),
    readState: (deployment, component) =>
      inFolder(async (folder) => {
        const { backend, workspace } = await placeOf(folder, deployment, component);
        return withState(backend, workspace, unlocked, async ({ file }) => file);
      }),
    forceUnlock: (deployment, component, id) =>
      inFolder(async (folder) => {
        const { backend, workspace } = await placeOf(folder, deployment, component);
        await forceUnlock(backend, workspace, id);
      }),
  };
}
