import { shortProviderName } from "@terrane/addrs";
import type { InstallationView } from "@terrane/backends";
import type { ModuleEvent } from "@terrane/configs";
import type { ProviderEvent } from "@terrane/plugin-host";
import type { Progress } from "@terrane/registry";
import type { Context } from "../command.ts";
import { printable, printableLine } from "../terminal/text.ts";
import type { JsonLog } from "./json-log.ts";

const redrawMs = 100;

/** What `init` and its kin print, as text or as `-json` events. On a terminal, the last line shows the downloads. */
export class InstallView implements InstallationView {
  readonly #context: Context;
  readonly #json: JsonLog | undefined;
  readonly #downloads = new Map<string, Progress>();
  #drawnAt: number | undefined;
  #hasBegun = false;

  constructor(context: Context, json: JsonLog | undefined) {
    this.#context = context;
    this.#json = json;
  }

  heading(text: string, code: string): void {
    this.#announce(text, code, this.#context.style.bold);
  }

  success(text: string, code: string): void {
    const { bold, green } = this.#context.style;
    this.#announce(text, code, (plain) => green(bold(plain)));
  }

  note(text: string, code: string): void {
    this.#announce(text, code, (plain) => plain);
  }

  line(text: string): void {
    if (this.#json) this.#json.emit("log", text);
    else this.#print(printable(text));
  }

  module(event: ModuleEvent): void {
    if (event.kind === "downloading") this.line(`Downloading ${event.source} for ${event.key}...`);
    else this.line(`- ${event.key} in ${event.dir}${event.version === undefined ? "" : ` (version ${event.version})`}`);
  }

  provider(event: ProviderEvent): void {
    this.line(`- ${describeProviderEvent(event)}`);
  }

  progress(label: string, progress: Progress | undefined): void {
    const { stdout } = this.#context;
    if (this.#json || !stdout.isTerminal) return;
    if (progress) this.#downloads.set(label, progress);
    else this.#downloads.delete(label);
    if (progress && Date.now() - (this.#drawnAt ?? 0) < redrawMs) return;
    this.#erase();
    if (this.#downloads.size === 0) return;
    const status = [...this.#downloads].map(([name, each]) => `${name} ${describeProgress(each)}`).join(", ");
    stdout.write(printableLine(`  ${status}`).slice(0, stdout.columns - 1));
    this.#drawnAt = Date.now();
  }

  #announce(text: string, code: string, paint: (text: string) => string): void {
    if (this.#json) this.#json.emit("init_output", text, { message_code: code });
    else this.#print(`${this.#hasBegun ? "\n" : ""}${paint(printable(text))}`);
  }

  #print(text: string): void {
    this.#erase();
    this.#context.stdout.line(text);
    this.#hasBegun = true;
  }

  #erase(): void {
    if (this.#drawnAt !== undefined) this.#context.stdout.write("\r\x1b[K");
    this.#drawnAt = undefined;
  }
}

function describeProgress({ received, total }: Progress): string {
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  return total === undefined ? megabytes(received) : `${Math.floor((100 * received) / total)}% of ${megabytes(total)}`;
}

function describeProviderEvent(event: ProviderEvent): string {
  const name = shortProviderName(event.source);
  switch (event.kind) {
    case "searching":
      return event.constraints
        ? `Finding ${name} versions matching "${event.constraints}"...`
        : `Finding latest version of ${name}...`;
    case "reusing":
      return `Keeping the locked version of ${name}`;
    case "fetching":
      return `Installing ${name} v${event.version}...`;
    case "placed": {
      const { placed, version } = event;
      if (placed.how === "fetched") return `Installed ${name} v${version} (${placed.assurance})`;
      return placed.how === "present"
        ? `Using previously-installed ${name} v${version}`
        : `Using ${name} v${version} from the cache`;
    }
  }
}
