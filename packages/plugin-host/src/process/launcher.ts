import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DiagnosticError, error, type ProviderSource, shortProviderName } from "@terrane/addrs";
import type { LocatedProvider, ProviderPackage, Variables } from "../located.ts";
import type { Secrets } from "../secrets.ts";
import type { KeyPair } from "../transport/transport.ts";
import { type Handshake, parseHandshake, providerEnvironment } from "./handshake.ts";
import { ProviderOutput } from "./output.ts";
import { ProviderProcess } from "./provider-process.ts";
import { Watchdog } from "./watchdog.ts";

export interface LaunchOptions {
  /** The providers' working folder. */
  readonly dir: string;
  readonly env: Variables;
  /** Takes the providers' logs, each line beginning with its level, as in `[DEBUG]`. Without it they are turned off. */
  readonly log?: ((line: string) => void) | undefined;
}

/** A provider that is listening. */
export interface Launched {
  readonly source: ProviderSource;
  readonly handshake: Handshake;
  readonly output: ProviderOutput;
  /** Undefined if the process is not ours to end. */
  readonly process: Pick<ProviderProcess, "ended" | "release"> | undefined;
}

// The whole path of a socket has about 100 bytes, and the provider adds a name of its own.
const longestTemporaryDir = 60;

/** Starts provider processes, and sees to it that none is left behind. */
export class Launcher {
  readonly #options: LaunchOptions;
  readonly #secrets: Secrets;
  readonly #starting = new Set<ProviderProcess>();
  #socketDir: string | undefined;
  #watchdog: Watchdog | undefined;

  constructor(options: LaunchOptions, secrets: Secrets) {
    this.#options = options;
    this.#secrets = secrets;
  }

  async launch(located: LocatedProvider): Promise<Launched> {
    const { source } = located;
    if ("reattach" in located) {
      return { source, handshake: located.reattach, output: this.#output(source), process: undefined };
    }
    if (process.platform !== "win32") {
      const launched = await this.#run(located, undefined);
      if (launched.handshake.network === "unix") return launched;
      launched.kill();
    }
    // A private folder guards a Unix socket, but any local user can reach a TCP port: that takes mutual TLS.
    const { selfSignedKeyPair } = await import("./certificate.ts");
    return this.#run(located, selfSignedKeyPair());
  }

  close(): void {
    for (const child of this.#starting) child.kill();
    this.#watchdog?.close();
    if (this.#socketDir) rmSync(this.#socketDir, { recursive: true, force: true });
  }

  async #run(
    { source, executable }: ProviderPackage,
    client: KeyPair | undefined,
  ): Promise<Launched & { kill(): void }> {
    const { dir, env, log } = this.#options;
    const output = this.#output(source);
    const failed = (problem: string): DiagnosticError => {
      const words = output.lastWords().join("\n");
      const detail = `${executable}: ${problem}${words && `\n\nIt printed:\n\n${words}`}`;
      return new DiagnosticError(error(`Cannot start the provider ${shortProviderName(source)}`, detail));
    };
    let child: ProviderProcess;
    try {
      if (process.platform !== "win32") this.#socketDir ??= makeSocketDir(env);
      const offer = { type: source.type, socketDir: this.#socketDir, clientCertificate: client?.certificate };
      child = new ProviderProcess(executable, dir, providerEnvironment(env, { ...offer, logging: !!log }), output);
    } catch (cause) {
      throw failed(cause instanceof Error ? cause.message : String(cause));
    }
    const release = this.#watch(child);
    log?.(`[DEBUG] provider ${source.text}: started ${executable} as process ${child.pid}`);
    this.#starting.add(child);
    const greeting = await child.greeting;
    this.#starting.delete(child);
    const handshake =
      "line" in greeting
        ? parseHandshake(greeting.line)
        : `It ${greeting.failure}. Check that the file is executable and built for this platform, or install it again with "terrane init".`;
    if (typeof handshake === "string") {
      child.kill();
      throw failed(handshake);
    }
    const kill = (): void => child.kill();
    return { source, handshake: { ...handshake, client }, output, process: { ended: child.ended, release }, kill };
  }

  /** The watchdog starts after the first provider, in the time that the provider takes to get ready. */
  #watch(child: ProviderProcess): () => void {
    const { pid } = child;
    if (pid === undefined) return () => {};
    this.#watchdog ??= new Watchdog(this.#socketDir, this.#options.env.PATH);
    const watchdog = this.#watchdog;
    watchdog.watch(pid);
    void child.ended.then(() => watchdog.forget(pid));
    return () => {
      watchdog.release(pid);
      child.release();
    };
  }

  #output(source: ProviderSource): ProviderOutput {
    const { log } = this.#options;
    const named = (line: string): string => line.replace("] ", `] provider ${source.text}: `);
    return new ProviderOutput(log && ((line) => log(named(this.#secrets.hide(line)))));
  }
}

function makeSocketDir({ TMPDIR }: Variables): string {
  const usable = TMPDIR?.startsWith("/") && Buffer.byteLength(TMPDIR) <= longestTemporaryDir;
  return mkdtempSync(join(usable && TMPDIR ? TMPDIR : "/tmp", "terrane-"));
}
