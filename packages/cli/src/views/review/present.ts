import type { RemotePlan } from "@terrane/backends";
import type { Config } from "@terrane/configs";
import type { PlanFile } from "@terrane/plans";
import { renderComment } from "../markdown/comment.ts";
import { review } from "./review.ts";
import { remoteSubject, savedSubject } from "./subjects.ts";

type Format = "html" | "markdown";

export async function presentSavedPlan(format: Format, saved: PlanFile, config: Config): Promise<string> {
  const { plan, workspace } = saved;
  const subject = savedSubject(plan, config);
  if (format === "markdown") return renderComment(review(subject));
  const { renderPage } = await import("../page/document.ts");
  return renderPage(review(subject), { plan, workspace });
}

export async function presentRemotePlan(format: Format, plan: RemotePlan): Promise<string> {
  const reviewed = review(remoteSubject(plan));
  return format === "markdown" ? renderComment(reviewed) : (await import("../page/document.ts")).renderPage(reviewed);
}
