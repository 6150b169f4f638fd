import { type Diagnostic, DiagnosticError, error, quote } from "@terrane/addrs";
import { formatLiteral, unmarkDeep } from "@terrane/lang";
import { packArchive } from "@terrane/registry";
import type { Operation, Task } from "../operations/operation.ts";
import { checkTask, stopOnError } from "../operations/prepare.ts";
import { defaultParallelism, type Project } from "../operations/project.ts";
import { attempt, usualRetry } from "../storage/attempt.ts";
import { StorageError } from "../storage/storage.ts";
import type { Api } from "./api.ts";
import { creation, type Resource } from "./resource.ts";
import { poll } from "./run.ts";
import { uploadedMembers, uploadRoot } from "./upload.ts";
import type { RemoteView } from "./view.ts";

/** An operation that begins with a new plan. */
export type Planned = Operation<Extract<Task, { kind: "plan" | "apply" | "refresh" }>>;

export function approvesItself(operation: Operation): boolean {
  return operation.kind === "apply" ? operation.autoApprove : operation.kind !== "plan";
}

function objections(operation: Planned, workspace: Resource, view: RemoteView): Diagnostic[] {
  const name = quote(workspace.text("name"));
  const applies = operation.kind !== "plan" || operation.out !== undefined;
  const { targets = [], forceReplace = [], suggestMoves } = operation.planning;
  const checks: [holds: boolean, summary: string, detail: string][] = [
    [
      workspace.forbids("can-queue-run") || (operation.kind !== "plan" && workspace.forbids("can-queue-apply")),
      "Insufficient rights",
      `The token may not ${operation.kind} in the workspace ${name}. Ask one of its administrators for access.`,
    ],
    [
      applies && Boolean(workspace.attribute("vcs-repo")),
      "The workspace applies from version control",
      `${name} is connected to a repository, so only an unsaved plan can be made from here. Push the change instead.`,
    ],
    [
      Boolean(operation.planning.excludes?.length),
      "-exclude cannot be used for a remote run",
      "The service has no such option. Name what to include with -target.",
    ],
    [
      [...targets, ...forceReplace].some(({ kind }) => kind === "pattern"),
      "Wildcards cannot be used for a remote run",
      'The service takes only whole addresses. "terrane state list PATTERN" prints those that are in the state.',
    ],
    [
      Boolean(suggestMoves),
      "-suggest-moves cannot be used for a remote run",
      "The service has no such option. Leave the flag out, or set the workspace to run locally.",
    ],
    [
      Boolean(operation.planning.allowDeferral || (operation.kind === "apply" && operation.converge)),
      "A remote run cannot defer changes",
      "The service has neither -allow-deferral nor -converge. Apply in stages with -target, or set the workspace to run locally.",
    ],
    [
      operation.parallelism !== defaultParallelism,
      "-parallelism cannot be set for a remote run",
      "Leave the flag out, and set TFE_PARALLELISM among the workspace's environment variables.",
    ],
    [
      operation.kind === "apply" && !operation.autoApprove && !view.canAsk(),
      "Cannot ask for approval",
      "No run was started, since prompts are turned off. Add -auto-approve, or apply a saved plan.",
    ],
  ];
  return checks.filter(([holds]) => holds).map(([, summary, detail]) => error(summary, detail));
}

/** Uploads the configuration, and queues a run of it. */
export async function startRun(
  api: Api,
  workspace: Resource,
  operation: Planned,
  project: Project,
  view: RemoteView,
): Promise<Resource> {
  checkTask(operation, project.rootModule(), project);
  project.diagnostics.push(...objections(operation, workspace, view));
  // The files that load by themselves are uploaded. Sent as well, they would outrank the workspace's variables.
  const variables = [...project.variables()]
    .filter(([, { source }]) => source !== "autoFile")
    .map(([key, { value }]) => ({ key, value: formatLiteral(unmarkDeep(value)) }));
  stopOnError(project);

  const version = await upload(api, workspace, operation, project, view);
  const { mode, refresh = true, targets, forceReplace, invoke } = operation.planning;
  const addresses = (list: readonly { text: string }[] = []): string[] | undefined =>
    list.length > 0 ? list.map(({ text }) => text) : undefined;
  const attributes = {
    message: "Queued by Terrane",
    "auto-apply": approvesItself(operation),
    "is-destroy": mode === "destroy",
    refresh,
    "refresh-only": mode === "refresh-only" || operation.kind === "refresh",
    "target-addrs": addresses(targets),
    "replace-addrs": addresses(forceReplace),
    "invoke-action-addrs": addresses(invoke),
    "save-plan": operation.kind === "plan" && operation.out !== undefined,
    "allow-config-generation": operation.kind === "plan" && operation.generateConfigOut !== undefined,
    variables,
  };
  const document = creation("runs", attributes, {
    workspace: ["workspaces", workspace.id],
    "configuration-version": ["configuration-versions", version.id],
  });
  stopOnError(project);
  // Never repeated: if only the reply was lost, there would be two runs.
  return attempt("start the run", workspace.text("name"), undefined, () => api.create("runs", document));
}

async function upload(
  api: Api,
  workspace: Resource,
  operation: Planned,
  { runtime: { dir, signal } }: Project,
  view: RemoteView,
): Promise<Resource> {
  const workingDirectory = workspace.text("working-directory");
  const root = uploadRoot(dir, workingDirectory);
  if (root !== dir) view.note(`The workspace works in ${quote(workingDirectory)}, so all of ${root} is uploaded.`);
  const archive = await attempt("pack the configuration", root, undefined, () => packArchive(uploadedMembers(root)));
  const isSaved = operation.kind === "plan" && operation.out !== undefined;
  const attributes = {
    "auto-queue-runs": false,
    speculative: operation.kind === "plan" && !isSaved,
    provisional: isSaved,
  };
  return attempt("upload the configuration", workspace.text("name"), usualRetry, async () => {
    const path = `workspaces/${workspace.id}/configuration-versions`;
    const version = await api.create(path, creation("configuration-versions", attributes));
    await api.send("PUT", version.url("upload-url"), archive);
    return poll(signal, async () => {
      const now = await api.read(`configuration-versions/${version.id}`);
      if (now.status === "errored") throw new StorageError(now.text("error-message") || "the service cannot use it");
      return now.status === "uploaded" ? now : undefined;
    }).catch((thrown: unknown) => {
      throw signal.aborted ? new DiagnosticError(error("Interrupted", "No run was started.")) : thrown;
    });
  });
}
