import { spawn } from "node:child_process";
import { DiagnosticError, error, warning } from "@terrane/addrs";
import type { Installation } from "@terrane/backends";
import { tokenStore } from "@terrane/plugin-host";
import { offersBrowserSignIn, signInWithBrowser, tokenFromEnvironment } from "@terrane/registry";
import { inputFlag } from "../arguments/flags.ts";
import { type Context, defineCommand } from "../command.ts";
import { chosenHost } from "../installing/hostname.ts";
import { runInstallation } from "../installing/installation.ts";
import type { InstallView } from "../views/installing.ts";

export const command = defineCommand({
  description:
    "Gets a token for a registry or another host by signing in with a browser, and stores it: with the credentials helper if there is one, and otherwise in ~/.terraform.d/credentials.tfrc.json. The default host is app.terraform.io.",
  operands: ["[HOSTNAME]"],
  flags: inputFlag,
  run: ({ operands }, context) =>
    runInstallation(context, false, (installation) => logIn(chosenHost(operands), installation, context)),
});

async function logIn(hostname: string, installation: Installation<InstallView>, context: Context): Promise<void> {
  const { cliConfig, hosts, view, diagnostics } = installation;
  if (!context.canAsk()) {
    const detail =
      "Signing in needs a person. In automation, put the token in a TF_TOKEN_ variable or in the CLI configuration.";
    throw new DiagnosticError(error("Login is interactive", detail));
  }
  const store = tokenStore(hostname, cliConfig, context.env);
  const login = await hosts.describe(hostname, "login.v1");
  const hasOAuth = offersBrowserSignIn(login);
  const api = hasOAuth ? undefined : await hosts.describe(hostname, "tfe.v2");
  if (api?.isAbsent) {
    const detail = `${hostname} offers no way to sign in. Get a token from its operator, and put it in a TF_TOKEN_ variable or a credentials block.`;
    throw new DiagnosticError(error("Host does not support login", detail));
  }
  const description = `Terrane will get a token for ${hostname} through your browser, and keep it in ${store.place}.\nOnly "yes" goes ahead.`;
  if ((await context.ask({ title: "Do you want to proceed?", description }))?.toLowerCase() !== "yes") {
    throw new DiagnosticError(error("Login cancelled", "Nothing was stored."));
  }
  const visit = (url: URL): void => openBrowser(url, installation);
  const token = api
    ? await askForToken(api.url(), installation, context)
    : await signInWithBrowser(login, { http: hosts.http, visit, signal: context.signal });
  await store.save(token);
  if (tokenFromEnvironment(hostname, context.env) !== undefined) {
    diagnostics.push(
      warning(
        "Another token takes precedence",
        `A TF_TOKEN_ variable is set for ${hostname}. Unset it to use the new token.`,
      ),
    );
  }
  view.success(`Success! The token for ${hostname} is in ${store.place}.`, "login");
}

/** Hosts that run HCP Terraform's API have a page where the user makes a token. */
async function askForToken(api: URL, installation: Installation, context: Context): Promise<string> {
  const { hosts } = installation;
  openBrowser(new URL("/app/settings/tokens?source=terraform-login", api), installation);
  const question = {
    title: `Token for ${api.host}:`,
    description: "Make a token on that page, and paste it here.",
    secret: true,
  };
  const token = (await context.ask(question))?.trim();
  const url = new URL("account/details", api.href.replace(/\/?$/, "/"));
  const reply = token ? await hosts.http.fetch({ url, authorization: `Bearer ${token}` }) : undefined;
  if (token && reply?.status === 200) return token;
  throw new DiagnosticError(
    error("Token is invalid", `${reply ? `${api.host} did not accept it` : "None was entered"}. Nothing was stored.`),
  );
}

function openBrowser(url: URL, { runtime: { env }, view }: Installation): void {
  view.line(`\nIf no browser opens, go to:\n  ${url.href}\n`);
  const openers: Record<string, readonly string[]> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [program = "xdg-open", ...args] = env.BROWSER ? [env.BROWSER] : (openers[process.platform] ?? []);
  // The address has been printed, so a browser that does not start is no failure.
  spawn(program, [...args, url.href], { env, stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref();
}
