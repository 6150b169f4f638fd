import { DiagnosticError, error } from "@terrane/addrs";
import { type InitSettings, initFolder } from "@terrane/backends";
import {
  compactWarningsFlag,
  type Flags,
  type FlagValues,
  inputFlag,
  lockFlags,
  variableArguments,
  variableFlags,
} from "../arguments/flags.ts";
import { type Context, defineCommand, type Invocation } from "../command.ts";
import { runInstallation } from "../installing/installation.ts";
import { testDirectoryFlag } from "../installing/test-directory.ts";

export const initFlags = {
  upgrade: {
    type: "boolean",
    help: "Select the newest allowed version of every module and provider, whatever is locked.",
  },
  lockfile: { type: "string", value: "MODE", help: 'With "readonly", fail rather than change a lock file.' },
  "lock-modules": { type: "boolean", help: "Begin a lock file for remote modules. Once it exists, it is always used." },
  get: { type: "boolean", default: true, help: "Install no modules: use those that are installed already." },
  "from-module": {
    type: "string",
    value: "SOURCE",
    help: "First copy this module into the folder, which must be empty.",
  },
  "plugin-dir": {
    type: "list",
    value: "DIR",
    help: "Take providers from this folder and from nowhere else. May be repeated.",
  },
  backend: { type: "boolean", default: true, help: "Leave the backend as it is." },
  cloud: { type: "boolean", default: true },
  "backend-config": { type: "list", value: "FILE|NAME=VALUE", help: "Complete the backend block. May be repeated." },
  reconfigure: { type: "boolean", help: "Set the backend up afresh, without copying any state to it." },
  "migrate-state": { type: "boolean", help: "Copy the state to a backend whose settings have changed." },
  "force-copy": { type: "boolean", help: "The same, without asking." },
  "ignore-remote-version": { type: "boolean" },
  ...testDirectoryFlag,
  json: { type: "boolean", help: "Print a stream of JSON events." },
  ...lockFlags,
  ...inputFlag,
  ...variableFlags,
  ...compactWarningsFlag,
} as const satisfies Flags;

type InitFlags = FlagValues<typeof initFlags>;

export const command = defineCommand({
  description:
    "Prepares a folder for the other commands: installs the modules and providers that its configuration needs, and sets up its backend. Run it in a fresh clone, and after changing any of those.\n\nIt is safe to run at any time, and never changes your infrastructure.",
  flags: initFlags,
  run: (invocation, context) =>
    runInstallation(context, invocation.flags.json, async (installation) => {
      checkFlags(invocation.flags);
      if (!(await initFolder(installation, readSettings(invocation, context)))) return;
      context.report(installation.diagnostics.splice(0));
      // Scripts that run it under Terraform's name look for Terraform's line.
      const product = context.programName === "terrane" ? "Terrane" : "Terraform";
      installation.view.success(`${product} has been successfully initialized!`, "output_init_success_message");
    }),
});

function readSettings({ flags, given }: Invocation<typeof initFlags>, context: Context): InitSettings {
  const backend: InitSettings["backend"] = {
    overrides: flags["backend-config"],
    reconfigure: flags.reconfigure,
    migrateState: flags["migrate-state"],
    ignoreRemoteVersion: flags["ignore-remote-version"],
    forceCopy: flags["force-copy"],
    lock: flags.lock && { timeoutMs: flags["lock-timeout"] },
    ask: context.canAsk() ? ({ title, detail }) => context.ask({ title, description: detail }) : undefined,
  };
  return {
    fromModule: flags["from-module"],
    variables: variableArguments(given),
    testDir: flags["test-directory"],
    get: flags.get,
    upgrade: flags.upgrade,
    locking: flags.lockfile === "readonly" ? "readonly" : flags["lock-modules"] ? "begin" : "usual",
    pluginDirs: flags["plugin-dir"],
    backend: flags.backend && flags.cloud && backend,
  };
}

function checkFlags(given: InitFlags): void {
  const conflicts: [boolean, string][] = [
    [
      given.upgrade && given.lockfile === "readonly",
      "-upgrade changes the lock file, and -lockfile=readonly forbids that.",
    ],
    [given["lock-modules"] && !given.get, "-lock-modules has to fetch the modules, and -get=false forbids that."],
    [
      given.reconfigure && given["migrate-state"],
      "-migrate-state copies the state to the new backend, and -reconfigure does not.",
    ],
    [given.json && given["migrate-state"], "-migrate-state asks questions, which -json cannot."],
  ];
  const conflict = conflicts.find(([holds]) => holds)?.[1];
  if (conflict !== undefined) throw new DiagnosticError(error("Conflicting options", `${conflict} Give one of them.`));
}
