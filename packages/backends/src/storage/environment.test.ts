// The libraries that reach a backend read `process.env`, which is not the environment of an embedded operation.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { impliedValue, parseJson } from "@terrane/lang";
import { afterEach, expect, test, vi } from "vitest";
import { workingDirectory } from "../../test/folders.ts";
import { kubeconfigOf } from "./kubernetes/kubeconfig.ts";
import { connectionOf } from "./pg/connection.ts";
import { credentialsOf } from "./s3/credentials.ts";
import { Settings } from "./settings.ts";

afterEach(() => vi.unstubAllEnvs());

function settingsOf(env, block = {}) {
  const blame = { summary: "Invalid backend configuration", range: undefined };
  return new Settings(impliedValue(parseJson(JSON.stringify(block))), workingDirectory(env), blame);
}

test("AWS credentials come from the operation's home and profile, as the file is now", async () => {
  vi.stubEnv("AWS_PROFILE", "host");
  const env = { HOME: workingDirectory().dir, AWS_EC2_METADATA_DISABLED: "true" };
  mkdirSync(join(env.HOME, ".aws"));
  for (const key of ["first", "rotated"]) {
    const profile = (name, id) => `[${name}]\naws_access_key_id = ${id}\naws_secret_access_key = s\n`;
    writeFileSync(join(env.HOME, ".aws/credentials"), profile("host", "host") + profile("default", key));
    const credentials = credentialsOf(settingsOf(env), env, async () => ({ endpoint: "http://127.0.0.1:9" }));
    expect((await credentials()).accessKeyId).toBe(key);
  }
});

test("a Kubernetes credential plugin sees the operation's environment alone", async () => {
  vi.stubEnv("HOSTS", "leaked");
  const env = { OWN: "own" };
  const exec = {
    api_version: "v1",
    command: "/bin/sh",
    args: ["-c", 'echo "{\\"status\\":{\\"token\\":\\"$OWN$HOSTS\\"}}"'],
  };
  const request = {};
  await kubeconfigOf(settingsOf(env, { host: "https://127.0.0.1:9", exec }), env).applyToHTTPSOptions(request);
  expect(request.headers.Authorization).toBe("Bearer own");
});

test("a password of the process is never sent for an operation that was not given it", () => {
  vi.stubEnv("PGPASSWORD", "host");
  const open = (env) => connectionOf(settingsOf(env), env);
  expect(() => open({})).toThrow("reads PGPASSWORD from the process");
  expect(open({ PGPASSWORD: "own" }).config.connectionString).toContain("password=own");
});
