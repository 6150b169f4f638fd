import { once } from "node:events";
import { chmodSync, lstatSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { connect, type Server } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ServerCredentials } from "@grpc/grpc-js";
import { quote } from "@terrane/addrs";
import { cannotListen, type Listener, refusedBySystem } from "./listener.ts";

/** In bytes, on macOS; Linux allows a few more. Node would cut a longer path short without a word. */
const longestPath = 103;
const draftPrefix = ".";
const draftName = "s";

function fits(path: string): boolean {
  return Buffer.byteLength(path) <= longestPath;
}

/** A socket that nobody answers on was left by a server that was killed, and may be replaced. */
async function checkVacant(path: string): Promise<void> {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isSocket()) throw cannotListen(`${quote(path)} exists and is not a socket. Choose another path.`);
  const probe = connect(path);
  const isStale = await once(probe, "connect").then(
    () => false,
    ({ code }: NodeJS.ErrnoException) => code === "ECONNREFUSED",
  );
  probe.destroy();
  if (!isStale) throw cannotListen(`Another server is using ${quote(path)}. Stop it, or choose another path.`);
}

/** A socket gets its mode from the umask, so it is made in a private folder, and moved out once it is private itself. */
async function bind(server: Server, path: string): Promise<void> {
  if (!fits(path) || !fits(join(dirname(path), `${draftPrefix}XXXXXX`, draftName))) {
    throw cannotListen(
      `${quote(path)} is too long for a socket. Keep its folder under 95 bytes, and all of it under 104.`,
    );
  }
  await checkVacant(path);
  const nursery = mkdtempSync(`${dirname(path)}/${draftPrefix}`);
  try {
    const draft = join(nursery, draftName);
    await once(server.listen({ path: draft, exclusive: true }), "listening");
    chmodSync(draft, 0o600);
    renameSync(draft, path);
  } finally {
    rmSync(nursery, { recursive: true, force: true });
  }
}

/** Without a path, the socket is put in a new private folder. */
export async function listenOnSocket(server: Server, given: string | undefined): Promise<Listener> {
  if (process.platform === "win32") throw cannotListen("Node has no Unix sockets on Windows. Use TCP with mutual TLS.");
  const temporary = fits(join(tmpdir(), "terrane-rpcapi-XXXXXX", "rpcapi.sock")) ? tmpdir() : "/tmp";
  let folder: string | undefined;
  const removeFolder = (): void => void (folder && rmSync(folder, { recursive: true, force: true }));
  try {
    folder = given === undefined ? mkdtempSync(join(temporary, "terrane-rpcapi-")) : undefined;
    const socket = resolve(folder ?? "", given ?? "rpcapi.sock");
    await bind(server, socket);
    const { ino } = lstatSync(socket);
    function remove(): void {
      // The name may be another server's by now.
      if (lstatSync(socket, { throwIfNoEntry: false })?.ino === ino) rmSync(socket, { force: true });
      removeFolder();
    }
    return { address: `unix://${socket}`, socket, credentials: ServerCredentials.createInsecure(), remove };
  } catch (thrown) {
    server.close();
    removeFolder();
    throw refusedBySystem(quote(given ?? temporary), thrown);
  }
}
