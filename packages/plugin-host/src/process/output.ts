import { entryFor } from "@terrane/addrs";
import { LineSplitter } from "../lines.ts";

const keptBytes = 1 << 18;
const shownLines = 40;

/** What a provider prints. Unless it is being logged, nothing reads it until the provider dies. */
export class ProviderOutput {
  readonly #chunks: Uint8Array[] = [];
  readonly #log: ((line: string) => void) | undefined;
  readonly #lines = new Map<string, LineSplitter>();
  #size = 0;

  constructor(log: ((line: string) => void) | undefined) {
    this.#log = log;
  }

  /** Each channel is cut into lines apart from the others. */
  write(channel: string, chunk: Uint8Array): void {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    while (this.#size > keptBytes && this.#chunks.length > 1) this.#size -= this.#chunks.shift()?.length ?? 0;
    const log = this.#log;
    if (!log) return;
    entryFor(this.#lines, channel, () => new LineSplitter((line) => log(logLine(line)))).write(chunk);
  }

  /** A panic from its beginning, where the cause is; otherwise the last lines that are not routine logging. */
  lastWords(): string[] {
    const lines = Buffer.concat(this.#chunks)
      .toString()
      .split(/\r?\n/)
      .filter((line) => line.trim() && !routine.test(line));
    const panic = lines.findIndex((line) => /^(panic|fatal error): /.test(line));
    return panic < 0 ? lines.slice(-shownLines) : lines.slice(panic, panic + shownLines);
  }
}

const routine = /^\{.*"@level":"(trace|debug|info)"|^[\d/:. ]*\[(TRACE|DEBUG|INFO)\]/;

/** `[LEVEL] message: key=value`, from either a JSON record or a plain line. */
function logLine(line: string): string {
  const record = line.startsWith("{") ? parseRecord(line) : undefined;
  if (!record) {
    const plain = line.replace(/^\d{4}\/\d\d\/\d\d [\d:.]+ /, "");
    return /^\[(TRACE|DEBUG|INFO|WARN|ERROR)\]/.test(plain) ? plain : `[DEBUG] ${plain}`;
  }
  const fields = [...record].filter(([key]) => !key.startsWith("@"));
  const details = fields.map(([key, value]) => ` ${key}=${JSON.stringify(value)}`).join("");
  const level = String(record.get("@level") ?? "debug").toUpperCase();
  return `[${level}] ${String(record.get("@message") ?? "")}${details && ":"}${details}`;
}

function parseRecord(line: string): Map<string, unknown> | undefined {
  try {
    const record = new Map(Object.entries(JSON.parse(line)));
    return record.has("@message") ? record : undefined;
  } catch {
    return undefined;
  }
}
