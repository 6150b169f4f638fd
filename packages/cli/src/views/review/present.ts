import type { RemotePlan } from "@terrane/backends";
import { type Config, nodeHost } from "@terrane/configs";
import { explainPlan } from "@terrane/core";
import type { PlanFile } from "@terrane/plans";
import { homeFolder } from "@terrane/registry";
import type { Context } from "../../command.ts";
import { renderComment } from "../markdown/comment.ts";
import { review } from "./review.ts";
import { remoteSubject, savedSubject } from "./subjects.ts";

type Format = "html" | "markdown";

export async function presentSavedPlan(
  format: Format,
  saved: PlanFile,
  config: Config,
  context: Context,
): Promise<string> {
  const { plan, workspace } = saved;
  const subject = savedSubject(plan, config);
  if (format === "markdown") return renderComment(review(subject));
  const { renderPage } = await import("../page/document.ts");
  const { dir, env, originalDir } = context;
  const host = nodeHost(dir, homeFolder(env));
  const explanation = await explainPlan(config, plan, { host, originalDir, workspace });
  return renderPage(review(subject), { plan, workspace, explanation, secrets: subject.secrets });
}

export async function presentRemotePlan(format: Format, plan: RemotePlan): Promise<string> {
  const reviewed = review(remoteSubject(plan));
  return format === "markdown" ? renderComment(reviewed) : (await import("../page/document.ts")).renderPage(reviewed);
}
