// The libraries that reach a backend read `process.env`, which is not the environment of an embedded operation.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, relative } from "node:path";
import { impliedValue, parseJson } from "@terrane/lang";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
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

test("a web identity of the process is used as the library has it, and an operation's own outranks it", async () => {
  const requests = [];
  const sts = createServer(async (request, reply) => {
    requests.push(Object.fromEntries(new URLSearchParams(Buffer.concat(await request.toArray()).toString())));
    reply.writeHead(400, { connection: "close" }).end();
  });
  await once(sts.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void sts.close());
  const transport = async () => ({ endpoint: `http://127.0.0.1:${sts.address().port}`, region: "us-east-1" });
  const { dir } = workingDirectory();
  for (const name of ["host", "own"]) writeFileSync(join(dir, name), name);
  const [host, own] = [relative(".", join(dir, "host")), join(dir, "own")];
  vi.stubEnv("AWS_WEB_IDENTITY_TOKEN_FILE", host);
  for (const AWS_WEB_IDENTITY_TOKEN_FILE of [host, own]) {
    const env = { HOME: dir, AWS_EC2_METADATA_DISABLED: "true", AWS_ROLE_ARN: "role", AWS_WEB_IDENTITY_TOKEN_FILE };
    await expect(credentialsOf(settingsOf(env), env, transport)()).rejects.toThrow("no AWS credentials");
  }
  const RoleSessionName = expect.stringMatching(/^aws-sdk-js-session-/);
  expect(requests).toMatchObject(["host", "own"].map((WebIdentityToken) => ({ WebIdentityToken, RoleSessionName })));
});

test("a key file that the process names is left for the library to find", () => {
  vi.stubEnv("KEY", "host.json");
  expect(settingsOf({ KEY: "host.json" }).pathUnknownToProcess("KEY")).toBeUndefined();
  expect(settingsOf({ KEY: "own.json" }).pathUnknownToProcess("KEY")).toMatch(/terrane-test-\w+.own\.json$/);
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
