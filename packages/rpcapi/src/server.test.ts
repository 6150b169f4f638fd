import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { credentials } from "@grpc/grpc-js";
import { describe, expect, test } from "vitest";
import { connect, folderOf, serve } from "../test/client.ts";
import { startServer } from "./index.ts";

const modeOf = (path) => statSync(path).mode & 0o777;

describe("a socket", () => {
  test("is private, in a private folder that goes with it", async () => {
    const { server } = await serve();
    expect([modeOf(server.socket), modeOf(dirname(server.socket))]).toEqual([0o600, 0o700]);
    await server.close();
    expect(existsSync(dirname(server.socket))).toBe(false);
  });

  test("at a given path is private too, and leaves nothing beside it", async () => {
    const dir = folderOf();
    const { server, call } = await serve({ socket: join(dir, "api") });
    expect([modeOf(server.socket), readdirSync(dir)]).toEqual([0o600, ["api"]]);
    expect((await call("GetVersion")).terraformVersion).toMatch(/^1\./);
    await server.close();
    expect(readdirSync(dir)).toEqual([]);
  });

  test("replaces one that a killed server left, but neither a live one nor a file", async () => {
    const dir = folderOf({ file: "mine" });
    const socket = join(dir, "api");
    const dying = 'require("net").createServer().listen(process.argv[1], () => process.kill(process.pid, 9))';
    spawnSync(process.execPath, ["-e", dying, socket]);
    expect(statSync(socket).isSocket()).toBe(true);
    const { call } = await serve({ socket });
    await expect(startServer({ socket })).rejects.toThrow("Another server is using");
    await expect(startServer({ socket: join(dir, "file") })).rejects.toThrow("is not a socket");
    expect([(await call("GetVersion")).status, readFileSync(join(dir, "file"), "utf8")]).toEqual(["OK", "mine"]);
  });

  test("needs a path that can be bound", async () => {
    await expect(startServer({ socket: join(folderOf(), "a".repeat(100)) })).rejects.toThrow("too long");
    await expect(startServer({ socket: join(folderOf(), "absent/api") })).rejects.toThrow("folder does not exist");
  });
});

describe("TCP", () => {
  /** A certificate that is its own authority. */
  function identity() {
    const cwd = folderOf();
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=localhost";
    execFileSync("openssl", request.split(" "), { cwd, stdio: "ignore" });
    return { key: readFileSync(join(cwd, "key")), cert: readFileSync(join(cwd, "cert")) };
  }
  const place = { host: "127.0.0.1", port: 0 };

  test("admits only a client whose certificate the authority has signed", async () => {
    const [own, friend, stranger] = [identity(), identity(), identity()];
    const { server } = await serve({ tcp: { ...place, ...own, clientCa: friend.cert } });
    const address = server.address.replace("127.0.0.1", "localhost");
    const tls = ({ key, cert }) => credentials.createSsl(own.cert, key, cert);
    const clients = [tls(friend), tls(stranger), tls({}), credentials.createInsecure()];
    const replies = await Promise.all(clients.map((security) => connect(address, security).call("GetVersion")));
    expect(replies.map(({ status }) => status)).toEqual(["OK", "UNAVAILABLE", "UNAVAILABLE", "UNAVAILABLE"]);
  });

  test("reads files that were saved with a byte order mark and CRLF", async () => {
    const [own, friend] = [identity(), identity()];
    const saved = (pem) => `\uFEFF${pem}`.replaceAll("\n", "\r\n");
    const { server } = await serve({
      tcp: { ...place, cert: saved(own.cert), key: saved(own.key), clientCa: saved(friend.cert) },
    });
    const { call } = connect(
      server.address.replace("127.0.0.1", "localhost"),
      credentials.createSsl(own.cert, friend.key, friend.cert),
    );
    expect((await call("GetVersion")).status).toBe("OK");
  });

  test("does not start without a usable authority, key and host", async () => {
    const [own, other] = [identity(), identity()];
    const start = (changes) => startServer({ tcp: { ...place, ...own, clientCa: other.cert, ...changes } });
    for (const clientCa of [undefined, "", own.key]) await expect(start({ clientCa })).rejects.toThrow("authority");
    await expect(start({ key: other.key })).rejects.toThrow("does not belong");
    await expect(start({ host: "" })).rejects.toThrow("Name the host");
  });
});
