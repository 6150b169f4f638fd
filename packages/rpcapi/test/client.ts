// A client made from the .proto by another library than the server's.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type ChannelCredentials, credentials, loadPackageDefinition, status } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { onTestFinished } from "vitest";
import { protoPath, type ServerOptions, startServer } from "../src/index.ts";

const { Engine } = loadPackageDefinition(loadSync(protoPath, { longs: Number })).terrane.rpcapi.v1;

export function folderOf(files: string | Record<string, string> = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "terrane-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(typeof files === "string" ? { "main.tf": files } : files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

/** A call never rejects: it gives the name of its status, and a stream's events merged into its reply. */
export function connect(address: string, security: ChannelCredentials = credentials.createInsecure()) {
  const client = new Engine(address, security, { "grpc.enable_http_proxy": 0, "grpc.use_local_subchannel_pool": 1 });
  onTestFinished(() => client.close());

  function call(method: string, request: object = {}, onEvent = (_event, _stream) => {}) {
    return new Promise((resolve) => {
      const [events, reply] = [[], {}];
      const end = (failure) =>
        resolve({ ...reply, events, status: status[failure?.code ?? 0], details: failure?.details });
      if (!Engine.service[method].responseStream) {
        return void client[method](request, (failure, answer) => {
          Object.assign(reply, answer);
          end(failure);
        });
      }
      const stream = client[method](request);
      stream.on("error", end).on("end", end);
      stream.on("data", (event) => {
        events.push(event);
        Object.assign(reply, event);
        onEvent(event, stream);
      });
    });
  }
  return { client, call };
}

export async function serve(options: ServerOptions = {}) {
  const bugs = [];
  const env = { PATH: process.env.PATH, HOME: folderOf(), ...options.env };
  const server = await startServer({ ...options, env, onBug: (thrown) => bugs.push(thrown) });
  onTestFinished(async () => {
    await server.close();
    if (bugs.length > 0) throw bugs[0];
  });
  return { server, ...connect(server.address) };
}
