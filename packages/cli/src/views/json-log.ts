import { terraneVersion } from "@terrane/backends";
import { terraformVersion } from "@terrane/configs";
import type { Output } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";

/** The version of Terraform's machine-readable output that these events follow. */
const uiVersion = "1.3";

export type LogLevel = "info" | "warn" | "error";

/** A `-json` event stream: one object a line. */
export class JsonLog {
  readonly #out: Output;
  readonly #scope: string;

  /** With `scope`, it continues a stream that has begun, and each event has those fields too. */
  constructor(out: Output, scope?: object) {
    this.#out = out;
    this.#scope = scope ? `${JSON.stringify(scope).slice(1, -1)},` : "";
    if (scope) return;
    this.emit("version", `Terraform ${terraformVersion} (Terrane ${terraneVersion})`, {
      terraform: terraformVersion,
      ui: uiVersion,
    });
  }

  /** `fields` is plain data, in which undefined members are left out. */
  emit(type: string, message: string, fields: object = {}, level: LogLevel = "info"): void {
    this.emitEncoded(type, message, JSON.stringify(fields), level);
  }

  /** For fields that hold users' values, whose numbers must not pass through a double: `fields` is a JSON object. */
  emitEncoded(type: string, message: string, fields: string, level: LogLevel = "info"): void {
    const timestamp = `${new Date().toISOString().slice(0, -1)}000Z`;
    const head = `"@level":"${level}","@message":${JSON.stringify(message)},"@module":"terraform.ui"`;
    const body = fields === "{}" ? "" : `${fields.slice(1, -1)},`;
    this.#out.line(printable(`{${head},"@timestamp":"${timestamp}",${this.#scope}${body}"type":"${type}"}`));
  }
}
