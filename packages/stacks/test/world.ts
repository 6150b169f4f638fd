import { DiagnosticError, hasErrors } from "@terrane/addrs";
import { blockSchema, impliedType, nodeHost, snapshotFiles } from "@terrane/configs";
import { objectValue, stringType, stringValue, unknownValue, unmarkDeep, valueFromJson } from "@terrane/lang";
import { statesEqual } from "@terrane/states";
import {
  applyDeployment,
  checkStack,
  DeploymentValues,
  loadDeployments,
  loadStack,
  planDeployment,
  validateStack,
} from "../src/index.ts";

const text = { type: stringType, optional: true };
const thing = blockSchema({ attributes: { id: { type: stringType, computed: true }, name: text, uses: text } });
const lookup = blockSchema({ attributes: { name: text, uses: { type: stringType, computed: true } } });
const table = (name, block) => new Map([[name, { version: 0, block }]]);
const schema = {
  provider: blockSchema({ attributes: { region: text, token: text } }),
  resources: {
    managed: table("cloud_thing", thing),
    data: table("cloud_lookup", lookup),
    ephemeral: new Map(),
    list: new Map(),
  },
  actions: new Map(),
  stateStores: new Map(),
  functions: new Map([["shout", { params: [{ name: "text", type: stringType }], returns: stringType }]]),
  capabilities: {},
};

const ok = { diagnostics: [] };
const refusal = (summary) => ({ diagnostics: [{ severity: "error", summary, detail: "" }] });
const object = (value) => ({ value, identity: undefined, private: undefined });
const textOf = (value, name) => value.get(name).value;
const withId = (value, id) => objectValue(new Map([...unmarkDeep(value).entries, ["id", id]]));

/** A module with one object, whose id is unknown until it exists. */
const thingModule = `
variable "name" { type = string }
variable "uses" { default = null }
resource "cloud_thing" "it" {
  name = var.name
  uses = var.uses
}
output "id" { value = cloud_thing.it.id }
output "name" { value = var.name }`;

export const preamble = `
required_providers {
  cloud = { source = "hashicorp/cloud" }
}
provider "cloud" "main" {}
`;

const block = (header, lines) =>
  `${header} {\n${Object.entries(lines)
    .map(([k, v]) => `  ${k} = ${v}\n`)
    .join("")}}\n`;
const usual = { source: '"./thing"', providers: "{ cloud = provider.cloud.main }" };

/** A component of that module. Its object has the component's name, and the key after that. */
export function component(name, { uses = "null", ...more } = {}) {
  const inputs = `{ name = "${name}${more.for_each ? "-${each.key}" : ""}", uses = ${uses} }`;
  return block(`component "${name}"`, { ...usual, inputs, ...more });
}

export const removed = (from, more = {}) => block("removed", { from, ...usual, ...more });

function heldState(location) {
  const held = {
    location,
    file: undefined,
    diagnostics: [],
    async persist(state) {
      if (held.file && statesEqual(held.file.state, state)) return;
      held.file = { lineage: location, serial: (held.file?.serial ?? 0) + 1, state: state.clone() };
    },
    async beginApply(state) {
      await held.persist(state);
      return { started: async () => {}, recorded: async () => {} };
    },
  };
  return held;
}

/** A provider and a deployment's states, all in memory. A call that is in `failing`, such as "create a", fails. */
export function world() {
  const calls = [];
  const failing = new Set();
  /** What each object uses, which a lookup tells. */
  const live = new Map();
  const processes = { started: 0, running: 0, most: 0, plans: 0 };
  const interruption = new AbortController();
  const held = new Map();
  const stateOf = (name) => held.get(name) ?? held.set(name, heldState(name)).get(name);

  async function start() {
    let region = "";
    processes.started++;
    processes.most = Math.max(processes.most, ++processes.running);
    return {
      validateProviderConfig: async () => ok,
      validateResource: async () => ok,
      async configure(config) {
        region = [textOf(config, "region"), textOf(config, "token")]
          .flatMap((each) => (each ? ` at ${each}` : []))
          .join("");
        return failing.has(`configure${region}`) ? refusal("Cannot configure") : ok;
      },
      upgradeState: async ({ stored }) => ({ ...ok, value: valueFromJson(stored.attributes, impliedType(thing)) }),
      read: async ({ current }) => ({ ...ok, object: current }),
      async plan({ prior, proposed }) {
        processes.plans++;
        const value = prior.value.kind === "null" ? withId(proposed, unknownValue(stringType)) : unmarkDeep(proposed);
        const reply = failing.has(`plan ${textOf(value, "name")}`) ? refusal("Cannot plan") : ok;
        return { ...reply, planned: object(value), requiresReplace: [] };
      },
      async apply({ prior, planned }) {
        const action = prior.kind === "null" ? "create" : planned.value.kind === "null" ? "delete" : "update";
        const name = textOf(action === "delete" ? prior : planned.value, "name");
        await self.during?.(`${action} ${name}`);
        await new Promise(setImmediate);
        if (failing.has(`${action} ${name}`))
          return { ...refusal(`Cannot ${action}`), object: object(unmarkDeep(prior)) };
        calls.push(`${action} ${name}${region}`);
        live.set(name, action === "delete" ? undefined : unmarkDeep(planned.value).get("uses"));
        const value =
          action === "create" ? withId(planned.value, stringValue(`id-${name}`)) : unmarkDeep(planned.value);
        return { ...ok, object: object(value) };
      },
      async readDataSource({ config }) {
        calls.push(`read ${textOf(config, "name")}`);
        const uses = live.get(textOf(config, "name")) ?? stringValue("");
        return { ...ok, value: objectValue(new Map([...config.entries, ["uses", uses]])) };
      },
      callFunction: async (_name, [argument]) => ({ value: stringValue(argument.value.toUpperCase()) }),
      stop: async () => {},
      close: () => void processes.running--,
    };
  }

  const environment = {
    providers: { schema: async () => schema, start },
    provisioners: { byType: new Map(), connectionSchema: blockSchema({}) },
    host: nodeHost("/", undefined),
    workspace: "default",
    originalDir: "/",
    parallelism: 10,
    signal: interruption.signal,
  };

  /** `source` is the text of a component file, or files by name. */
  async function load(source, diagnostics) {
    const texts = {
      "thing/main.tf": thingModule,
      "main.tfdeploy.hcl": 'deployment "d" {}',
      ...(typeof source === "string" ? { "main.tfcomponent.hcl": preamble + source } : source),
    };
    const files = snapshotFiles(new Map(Object.entries(texts).map(([name, each]) => [name, Buffer.from(each)])));
    return { config: await loadStack({ files }, diagnostics), deployments: loadDeployments(files, diagnostics) };
  }

  async function run(perform, source, { destroy = false, approve, ...options } = {}) {
    const found = [];
    const { config, deployments } = await load(source, found);
    if (config) await checkStack({ config, environment }, found);
    if (hasErrors(found)) throw new DiagnosticError(found);
    const values = new DeploymentValues(deployments, new Map(), environment.host);
    const deployment = await values.deployment(deployments.deployments.get("d"), config);
    const rounds = [];
    const result = await perform({
      config,
      environment,
      deployment: { ...deployment, destroy: destroy || deployment.destroy },
      states: { record: stateOf("record"), withComponent: (address, use) => use(stateOf(address.text)) },
      view: { event() {}, planned: (plan) => rounds.push(plan), approve },
      autoApprove: !approve && !options.saved,
      ...options,
    });
    return {
      ...result,
      rounds,
      calls: calls.splice(0),
      problems: result.diagnostics.map(({ summary }) => summary),
      statuses: Object.fromEntries(rounds[0]?.components.map(({ address, status }) => [address.text, status]) ?? []),
    };
  }

  const self = {
    failing,
    processes,
    interruption,
    stateOf,
    /** Called as each change is made. */
    during: undefined,
    plan: (source, options) => run(planDeployment, source, options),
    apply: (source, options) => run(applyDeployment, source, options),
    async validate(source) {
      const found = [];
      const { config } = await load(source, found);
      if (config) await validateStack({ config, environment }, found);
      return found;
    },
  };
  return self;
}
