import { DiagnosticError, hasErrors, lineAt } from "@terrane/addrs";
import { blockSchema, loadConfig, nodeHost, snapshotFiles } from "@terrane/configs";
import { State } from "@terrane/states";
import { apply, plan } from "../src/index.ts";
import { cloud } from "./cloud.ts";

/** A resource whose name is also its `name`, so that the provider's calls say which it is. */
export const thing = (name, body = "") => `resource "cloud_thing" "${name}" {\n  name = "${name}"\n${body}\n}\n`;

const describe = ({ severity, summary, subject }) =>
  `${severity}: ${summary}${subject ? ` (line ${lineAt(subject.file, subject.start)})` : ""}`;

/** A state and a provider's objects, to which one configuration after another is applied. */
export function workspace(settings = {}) {
  const world = cloud();
  const environment = {
    providers: world.providers,
    provisioners: { byType: new Map(), connectionSchema: blockSchema({}) },
    host: nodeHost("/", undefined),
    workspace: "default",
    originalDir: "/",
    parallelism: 10,
    ...settings,
  };

  async function load(source) {
    const texts = typeof source === "string" ? { "main.tf": source } : source;
    const files = snapshotFiles(
      new Map(Object.entries(texts).map(([name, text]) => [name, new TextEncoder().encode(text)])),
    );
    const diagnostics = [];
    const config = await loadConfig({ files, givenProviders: "lend" in environment }, diagnostics);
    if (hasErrors(diagnostics)) throw new DiagnosticError(diagnostics);
    return config;
  }

  const self = {
    ...world,
    environment,
    load,
    state: new State(),
    addresses: () => self.state.sortedInstances().map(({ address }) => address.text),
    object: (text) => self.state.sortedInstances().find(({ address }) => address.text === text),

    async plan(source, options = {}) {
      const config = await load(source);
      world.calls.length = 0;
      const result = await plan(config, self.state, options, environment);
      const changes = result.plan?.resourceChanges.filter(({ action }) => action !== "no-op");
      return {
        ...result,
        config,
        calls: world.calls.splice(0),
        problems: result.diagnostics.map(describe),
        changes: changes?.map(({ action, address, reason }) =>
          [action, address.text, reason].filter(Boolean).join(" "),
        ),
      };
    },

    /** Plans and applies. `calls` are those of the apply alone. */
    async apply(source, { journal, ...options } = {}) {
      const planned = await self.plan(source, options);
      if (hasErrors(planned.diagnostics)) throw new DiagnosticError(planned.diagnostics);
      self.state = planned.plan.priorState.clone();
      const diagnostics = await apply(
        planned.config,
        planned.plan,
        { state: self.state, journal, variables: options.variables },
        environment,
      );
      return { ...planned, diagnostics, problems: diagnostics.map(describe), calls: world.calls.splice(0) };
    },
  };
  return self;
}
