import { type Diagnostic, DiagnosticError, diagnosticsOf, error, hasErrors } from "@terrane/addrs";
import { type ModuleEvent, terraformVersion } from "@terrane/configs";
import { type CliConfig, configuredHosts, loadCliConfig, type ProviderEvent } from "@terrane/plugin-host";
import type { Hosts, Progress } from "@terrane/registry";
import type { Runtime } from "../operations/runtime.ts";
import { terraneVersion } from "../version.ts";

/** How an installation shows its progress. `code` is the `message_code` of the same step in Terraform's log. */
export interface InstallationView {
  heading(text: string, code: string): void;
  note(text: string, code: string): void;
  line(text: string): void;
  module(event: ModuleEvent): void;
  provider(event: ProviderEvent): void;
  /** Undefined once the download has ended. */
  progress(label: string, progress: Progress | undefined): void;
}

/** What all work that fetches things has in common. */
export interface Installation<View extends InstallationView = InstallationView> {
  readonly runtime: Runtime;
  readonly cliConfig: CliConfig;
  readonly hosts: Hosts;
  readonly view: View;
  /** Handed back when the work ends. */
  readonly diagnostics: Diagnostic[];
}

/** Does the work, and gives all that it found or threw. */
export async function withInstallation<View extends InstallationView>(
  runtime: Runtime,
  openView: () => View,
  work: (installation: Installation<View>) => Promise<void>,
): Promise<Diagnostic[]> {
  const { env, signal } = runtime;
  const problems: Diagnostic[] = [];
  const cliConfig = loadCliConfig(env, problems);
  // As in Terraform, these do not stop the work, nor become events of a log that the view begins.
  runtime.report(problems);
  const view = openView();
  const hosts = configuredHosts(cliConfig, {
    env,
    signal,
    userAgent: `Terrane/${terraneVersion} (compatible; Terraform/${terraformVersion})`,
    onRetry: (message) => view.line(`- ${message}`),
    onProgress: (label, progress) => view.progress(label, progress),
  });
  const diagnostics: Diagnostic[] = [];
  try {
    await work({ runtime, cliConfig, hosts, view, diagnostics });
  } catch (thrown) {
    const interruption = error("Interrupted", "Nothing was left half done. Run the command again to finish.");
    diagnostics.push(...(signal.aborted ? [interruption] : diagnosticsOf(thrown)));
  }
  return diagnostics;
}

/** Ends the work if an error has been found. */
export function stopOnErrors({ diagnostics, runtime }: Installation): void {
  runtime.signal.throwIfAborted();
  if (hasErrors(diagnostics)) throw new DiagnosticError([]);
}

/** The result of a step that gives none only after an error. */
export function succeeded<Result>(installation: Installation, result: Result | undefined): Result {
  stopOnErrors(installation);
  if (result === undefined) throw new Error("A step failed without saying why.");
  return result;
}
