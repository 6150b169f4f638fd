import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Diagnostic, DiagnosticError, providerSource } from "@terrane/addrs";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { methodServes } from "./installation.ts";
import { type CliConfig, loadCliConfig } from "./load.ts";
import { parseSettings } from "./syntax.ts";
import { tokenStore } from "./token-store.ts";

function home(files: Record<string, string>): string {
  const dir = mkdtempSync(join(tmpdir(), "terrane-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  mkdirSync(join(dir, ".terraform.d"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  return dir;
}

function load(text: string, diagnostics: Diagnostic[] = []): CliConfig {
  return loadCliConfig({ HOME: home({ ".terraformrc": text }) }, diagnostics);
}

const native = `\ufeff# A comment\r
disable_checkpoint = true /* Another */
default_registry   = "Registry.Example.com"
provider_installation {
  dev_overrides { "acme/a" = "/builds" }
  filesystem_mirror { path = "/mirror", include = ["acme/*", "example.com/*/*",] exclude = ["acme/b"] }
  direct {}
}
host "example.com" { services = { "modules.v1" = "https://example.com/m/" } }
credentials_helper "vault" { args = ["-a"] }
`;

test("a settings folder that cannot be read is a warning, and the main file still holds", () => {
  const dir = home({ ".terraformrc": 'default_registry = "registry.example.com"' });
  // A loop of links stops root too, as permissions would not.
  rmSync(join(dir, ".terraform.d"), { recursive: true });
  symlinkSync(".terraform.d", join(dir, ".terraform.d"));
  const diagnostics: Diagnostic[] = [];
  expect(loadCliConfig({ HOME: dir }, diagnostics).defaultRegistry).toBe("registry.example.com");
  expect(diagnostics).toMatchObject([{ severity: "warning", summary: "Failed to read folder" }]);
});

test("JSON says the same as the native syntax", () => {
  const mirror = { path: "/mirror", include: ["acme/*", "example.com/*/*"], exclude: ["acme/b"] };
  const json = {
    default_registry: "registry.example.com",
    provider_installation: [
      { dev_overrides: { "acme/a": "/builds" } },
      { filesystem_mirror: [mirror] },
      { direct: {} },
    ],
    host: { "example.com": { services: { "modules.v1": "https://example.com/m/" } } },
    credentials_helper: { vault: { args: ["-a"] } },
  };
  const diagnostics: Diagnostic[] = [];
  const config = load(native, diagnostics);
  expect(diagnostics).toEqual([]);
  expect(config.installation?.devOverrides.get("registry.terraform.io/acme/a")).toBe("/builds");
  expect(load(JSON.stringify(json))).toEqual(config);
});

test("a method serves what it includes and does not exclude", () => {
  const [mirror] = load(native).installation?.methods ?? [];
  const sources = [
    ["registry.terraform.io", "acme", "a"],
    ["registry.terraform.io", "acme", "b"],
    ["example.com", "x", "y"],
    ["other.com", "acme", "a"],
  ] as const;
  expect(
    sources.map(([host, namespace, type]) => mirror && methodServes(mirror, providerSource(host, namespace, type))),
  ).toEqual([true, false, true, false]);
});

test("the files in .terraform.d add to the main one, unless TF_CLI_CONFIG_FILE names another", () => {
  const HOME = home({
    ".terraformrc": 'plugin_cache_dir = "${HOME}/.terraform.d"',
    ".terraform.d/a.tfrc": 'credentials "a.test" { token = "t" }',
  });
  const both = loadCliConfig({ HOME }, []);
  expect([both.pluginCacheDir, both.tokens.get("a.test")?.token]).toEqual([`${HOME}/.terraform.d`, "t"]);
  expect(loadCliConfig({ HOME, TF_CLI_CONFIG_FILE: join(HOME, ".terraformrc") }, []).tokens.size).toBe(0);
  expect(loadCliConfig({ HOME, TF_PLUGIN_CACHE_DIR: HOME }, []).pluginCacheDir).toBe(HOME);
});

test.each([
  ['credentials "a.test" {\n token = "hush\n}', ":2: expected a string that ends"],
  ['credentials "https://a.test" { token = "hush" }', "is not a hostname"],
  ["provider_installation {\n filesystem_miror {} }", 'Did you mean "filesystem_mirror"?'],
  ['provider_installation { network_mirror { url = "http://a.test" } }', 'must begin with "https://"'],
  ['provider_installation { direct { include = ["*/a/*"] } }', "is not a pattern"],
  ["provider_installation { direct {} dev_overrides {} }", "must come before"],
  ['plugin_cache_dirs = "a"', 'Did you mean "plugin_cache_dir"?'],
  [`a = ${"[".repeat(100_000)}`, "less nesting"],
])("mistake %# is reported by its place, without quoting the file", (text, message) => {
  const diagnostics: Diagnostic[] = [];
  load(text, diagnostics);
  expect(diagnostics).toMatchObject([{ detail: expect.stringContaining(message), subject: undefined }]);
  expect(diagnostics[0]?.detail).not.toContain("hush");
});

test("any text is read or refused with a diagnostic", () => {
  const pieces = fc.array(fc.constantFrom(..."{}[]=:,#\n\\", '"', '"a"', "a", "1", "<<E\n", "E\n", "/*", " "), {
    maxLength: 12,
  });
  const outcome = (text: string): unknown => {
    try {
      return parseSettings({ name: "rc", text }).entries;
    } catch (thrown) {
      return thrown instanceof DiagnosticError ? thrown.diagnostics : thrown;
    }
  };
  fc.assert(
    fc.property(pieces, (parts) => Array.isArray(outcome(parts.join("")))),
    { seed: 6, numRuns: 3000 },
  );
});

test("a stored token is private, and leaves the rest of its file alone", async () => {
  const others = { credentials: { "a.test": { token: "a", note: 1 } }, more: true };
  const env = { HOME: home({ ".terraform.d/credentials.tfrc.json": JSON.stringify(others) }) };
  const store = tokenStore("b.test", loadCliConfig(env, []), env);
  await store.save("b");
  expect([loadCliConfig(env, []).tokens.get("b.test")?.token, statSync(store.place).mode & 0o777]).toEqual([
    "b",
    0o600,
  ]);
  await store.save(undefined);
  expect(JSON.parse(readFileSync(store.place, "utf8"))).toEqual(others);
});

test("a token that was written by hand is not touched", () => {
  const env = { HOME: home({ ".terraformrc": 'credentials "a.test" { token = "t" }' }) };
  expect(() => tokenStore("a.test", loadCliConfig(env, []), env)).toThrow("Change or remove it there");
});
