import type { Command } from "../command.ts";

export interface TableEntry {
  /** One line for the list of commands. An entry without one is an alias, and is not listed. */
  readonly summary?: string;
  /** Absent for a word that only groups other commands, such as `state`. */
  readonly load?: () => Promise<{ readonly command: Command }>;
}

/** Every command, by the words that name it. A command's code is loaded only when it is run. */
export const commandTable: Readonly<Record<string, TableEntry>> = {
  // The main workflow.
  init: { summary: "Install modules and providers, and set up the backend", load: () => import("./init.ts") },
  validate: { summary: "Check that the configuration is valid", load: () => import("./validate.ts") },
  plan: { summary: "Show the changes that the configuration calls for", load: () => import("./plan.ts") },
  apply: { summary: "Make those changes", load: () => import("./apply.ts") },
  destroy: { summary: "Destroy every object that the state records", load: () => import("./destroy.ts") },

  // Looking at a configuration and its state.
  show: { summary: "Show a saved plan or a state", load: () => import("./show.ts") },
  why: { summary: "Explain a planned change, back to its root cause", load: () => import("./why.ts") },
  impact: { summary: "List what depends on a resource, variable or output", load: () => import("./impact.ts") },
  output: { summary: "Show the root module's outputs", load: () => import("./output.ts") },
  console: { summary: "Try out expressions", load: () => import("./console.ts") },
  graph: { summary: "Draw the dependencies between resources", load: () => import("./graph.ts") },
  query: { summary: "Search for existing objects with list blocks", load: () => import("./query.ts") },

  // Writing configuration.
  fmt: { summary: "Rewrite configuration files in the canonical style", load: () => import("./fmt.ts") },
  convert: { summary: "Print a file or a folder of configuration as JSON", load: () => import("./convert.ts") },
  test: { summary: "Run the module's tests", load: () => import("./test.ts") },

  // Modules, providers and credentials.
  modules: { summary: "List the modules that the configuration calls", load: () => import("./modules.ts") },
  providers: { summary: "Show the providers that are required", load: () => import("./providers/list.ts") },
  "providers schema": { summary: "Print the providers' schemas", load: () => import("./providers/schema.ts") },
  "providers lock": {
    summary: "Add checksums for other platforms to the lock file",
    load: () => import("./providers/lock.ts"),
  },
  "providers mirror": { summary: "Download the providers into a mirror", load: () => import("./providers/mirror.ts") },
  get: { summary: "Install or update modules", load: () => import("./get.ts") },
  login: { summary: "Get and store a token for a host", load: () => import("./login.ts") },
  logout: { summary: "Remove the stored token for a host", load: () => import("./logout.ts") },

  // Changing the state by hand.
  import: { summary: "Record an existing object in the state", load: () => import("./import.ts") },
  refresh: { summary: "Update the state to match the real objects", load: () => import("./refresh.ts") },
  state: { summary: "Look at and edit the state" },
  "state list": { summary: "List resource instances", load: () => import("./state/list.ts") },
  "state show": { summary: "Show one resource instance", load: () => import("./state/show.ts") },
  "state identities": { summary: "Print resource instances' identities", load: () => import("./state/identities.ts") },
  "state mv": { summary: "Give something a new address", load: () => import("./state/mv.ts") },
  "state rm": { summary: "Forget something without destroying it", load: () => import("./state/rm.ts") },
  "state replace-provider": {
    summary: "Hand resources to another provider",
    load: () => import("./state/replace-provider.ts"),
  },
  "state pull": { summary: "Print the whole state", load: () => import("./state/pull.ts") },
  "state push": { summary: "Replace the state with a file", load: () => import("./state/push.ts") },
  taint: { summary: "Mark a resource instance for replacement", load: () => import("./taint.ts") },
  untaint: { summary: "Clear that mark", load: () => import("./untaint.ts") },
  "force-unlock": { summary: "Release the lock of a run that has died", load: () => import("./force-unlock.ts") },

  // Workspaces.
  workspace: { summary: "Keep several states for one configuration" },
  "workspace list": { summary: "List workspaces", load: () => import("./workspace/list.ts") },
  "workspace show": { summary: "Print the selected workspace", load: () => import("./workspace/show.ts") },
  "workspace new": { summary: "Create a workspace", load: () => import("./workspace/new.ts") },
  "workspace select": { summary: "Select a workspace", load: () => import("./workspace/select.ts") },
  "workspace delete": { summary: "Delete a workspace", load: () => import("./workspace/delete.ts") },
  env: {},
  "env list": { load: () => import("./workspace/list.ts") },
  "env new": { load: () => import("./workspace/new.ts") },
  "env select": { load: () => import("./workspace/select.ts") },
  "env delete": { load: () => import("./workspace/delete.ts") },

  // Stacks.
  stacks: { summary: "Deploy many modules to many environments as one unit" },
  "stacks init": { summary: "Install a stack's modules and providers", load: () => import("./stacks/init.ts") },
  "stacks validate": { summary: "Check that a stack is valid", load: () => import("./stacks/validate.ts") },
  "stacks fmt": { summary: "Rewrite a stack's files in the canonical style", load: () => import("./stacks/fmt.ts") },
  "stacks plan": { summary: "Show the changes that deployments call for", load: () => import("./stacks/plan.ts") },
  "stacks apply": { summary: "Make those changes, round by round", load: () => import("./stacks/apply.ts") },
  "stacks destroy": { summary: "Destroy deployments", load: () => import("./stacks/destroy.ts") },
  "stacks output": { summary: "Show deployments' outputs", load: () => import("./stacks/output.ts") },
  "stacks graph": { summary: "Draw the dependencies between components", load: () => import("./stacks/graph.ts") },
  "stacks list": {
    summary: "List component instances, and where their states are",
    load: () => import("./stacks/list.ts"),
  },
  "stacks force-unlock": {
    summary: "Release the lock of a run that has died",
    load: () => import("./stacks/force-unlock.ts"),
  },

  // The program itself.
  rpcapi: { summary: "Serve the engine to other programs, over gRPC", load: () => import("./rpcapi.ts") },
  metadata: { summary: "Describe the language to other tools" },
  "metadata functions": {
    summary: "Print the signatures of the built-in functions",
    load: () => import("./metadata-functions.ts"),
  },
  version: { summary: "Show the version of Terrane and of the providers in use", load: () => import("./version.ts") },
};

/** The listed commands that are one word longer than this name. */
export function commandsUnder(name: string): (readonly [word: string, summary: string])[] {
  const prefix = name ? `${name} ` : "";
  return Object.entries(commandTable).flatMap(([words, { summary }]) => {
    const rest = words.slice(prefix.length);
    return summary && words.startsWith(prefix) && !rest.includes(" ") ? [[rest, summary] as const] : [];
  });
}
