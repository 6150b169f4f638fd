#!/usr/bin/env node
// Makes ../plan-page.png from a real plan of the configuration beside this file. Build first. It needs Chromium, and
// the providers that the conformance suites install.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../../../conformance/features/browser.mjs";
import { project } from "../../../conformance/features/harness.mjs";

const { dir, terrane, write } = project({ after: (cleanUp) => process.once("exit", cleanUp) });
cpSync(import.meta.dirname, dir, { recursive: true });
terrane("init");
terrane("apply -auto-approve");
terrane("plan -out=plan -var-file=next.tfvars");
write({ "plan.html": terrane("show -html plan").stdout });

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(join(dir, "plan.html")).href);
  await page.getByRole("button", { name: "Collapse all" }).click();
  await page.locator("summary", { hasText: "null_resource.restart" }).click();
  await page.mouse.move(0, 0);
  await page.locator(".edge.cause").first().waitFor({ state: "attached" });
  await page.screenshot({ path: join(import.meta.dirname, "../plan-page.png") });
} finally {
  await browser.close();
}
