import { type Installation, withInstallation } from "@terrane/backends";
import type { Context } from "../command.ts";
import { InstallView } from "../views/installing.ts";

/** Does the work of a command that fetches things, reports what it found, and gives the exit status. */
export async function runInstallation(
  context: Context,
  json: boolean,
  work: (installation: Installation<InstallView>) => Promise<void>,
): Promise<number> {
  const openView = (): InstallView => new InstallView(context, json ? context.startJsonLog() : undefined);
  return context.report(await withInstallation(context, openView, work));
}
