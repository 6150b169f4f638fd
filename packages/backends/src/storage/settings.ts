import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { DiagnosticError, error, quote, type SourceRange } from "@terrane/addrs";
import type { AttributeSchema } from "@terrane/configs";
import { isMapping, isSequence, numberToDouble, type Type, type Value } from "@terrane/lang";
import { describeFailure } from "./attempt.ts";
import type { WorkingDirectory } from "./storage.ts";

/** Optional arguments of one type, for a backend's schema. */
export function optional(type: Type, ...names: readonly string[]): Record<string, AttributeSchema> {
  return Object.fromEntries(names.map((name) => [name, { type, optional: true }]));
}

export function required(type: Type, ...names: readonly string[]): Record<string, AttributeSchema> {
  return Object.fromEntries(names.map((name) => [name, { type, required: true }]));
}

/** How a fault in some settings is reported. */
export interface Blame {
  readonly summary: string;
  readonly range: SourceRange | undefined;
}

/** The arguments of a backend or a key provider. One that is unset or empty is taken from the first of the variables named that is set. */
export class Settings {
  readonly value: Value;
  readonly #working: WorkingDirectory;
  readonly #blame: Blame;

  constructor(value: Value, working: WorkingDirectory, blame: Blame) {
    this.value = value;
    this.#working = working;
    this.#blame = blame;
  }

  has(name: string): boolean {
    return this.#get(name) !== undefined;
  }

  text(name: string, ...variables: readonly string[]): string | undefined {
    const value = this.#get(name);
    if (value?.kind === "string" && value.value !== "") return value.value;
    return variables.map((variable) => this.#working.env[variable]).find(Boolean);
  }

  required(name: string, ...variables: readonly string[]): string {
    return this.text(name, ...variables) ?? this.missing(name, ...variables);
  }

  flag(name: string, ...variables: readonly string[]): boolean | undefined {
    const value = this.#get(name);
    if (value?.kind === "bool") return value.value;
    const text = this.text(name, ...variables);
    if (text === undefined) return undefined;
    if (/^(1|t|true|0|f|false)$/i.test(text)) return /^[1t]/i.test(text);
    return this.reject(`${variables.join(" or ")} must be true or false, not ${quote(text)}.`);
  }

  count(name: string, ...variables: readonly string[]): number | undefined {
    const value = this.#get(name);
    const given = value?.kind === "number" ? numberToDouble(value) : this.text(name, ...variables);
    if (given === undefined) return undefined;
    if (Number.isSafeInteger(Number(given)) && Number(given) >= 0) return Number(given);
    return this.reject(`The argument "${name}" must be a whole number, zero or more.`);
  }

  texts(name: string): string[] {
    const value = this.#get(name);
    const elements = value && isSequence(value) ? value.elements : [];
    return elements.flatMap((element) => (element.kind === "string" ? [element.value] : []));
  }

  bytes(name: string): Uint8Array {
    const value = this.#get(name);
    const elements = value && isSequence(value) ? value.elements : [];
    return Uint8Array.from(elements, (element) => {
      const byte = element.kind === "number" ? numberToDouble(element) : -1;
      return (byte & 0xff) === byte
        ? byte
        : this.reject(`The argument "${name}" must be a list of numbers from 0 to 255.`);
    });
  }

  textMap(name: string): Map<string, string> {
    const value = this.#get(name);
    const entries = value && isMapping(value) ? [...value.entries] : [];
    return new Map(entries.flatMap(([key, entry]) => (entry.kind === "string" ? [[key, entry.value]] : [])));
  }

  /** An object argument, or the first of a list of blocks. */
  nested(name: string): Settings | undefined {
    const value = this.#get(name);
    const object = value && isSequence(value) ? value.at(0) : value;
    return object && new Settings(object, this.#working, this.#blame);
  }

  /** A path from the configuration, made absolute. */
  path(given: string): string {
    const home = /^~(?=$|[\\/])/;
    return resolve(
      this.#working.dir,
      given.replace(home, () => this.#working.env.HOME ?? homedir()),
    );
  }

  /** The content of the file that an argument names. */
  file(name: string, ...variables: readonly string[]): Buffer | undefined {
    const path = this.text(name, ...variables);
    try {
      return path === undefined ? undefined : readFileSync(this.path(path));
    } catch (thrown) {
      return this.reject(`The file that "${name}" names cannot be read: ${describeFailure(thrown)}.`);
    }
  }

  url(name: string, ...variables: readonly string[]): URL | undefined {
    const text = this.text(name, ...variables);
    if (text === undefined) return undefined;
    if (URL.canParse(text) && /^https?:\/\//i.test(text)) return new URL(text);
    return this.reject(`The argument "${name}" must be a URL that begins with http:// or https://.`);
  }

  /** An argument that is either the content itself or the path of a file that holds it. */
  textOrFile(name: string, ...variables: readonly string[]): string | undefined {
    const text = this.text(name, ...variables);
    return text && existsSync(this.path(text)) ? this.file(name, ...variables)?.toString() : text;
  }

  /** A 256-bit key, from base64. */
  key(name: string, text: string | undefined): Buffer | undefined {
    const key = text === undefined ? undefined : Buffer.from(text, "base64");
    return key && key.length !== 32 ? this.reject(`The argument "${name}" must be 32 bytes in base64.`) : key;
  }

  exclusive(one: string, other: string): void {
    if (this.has(one) && this.has(other)) this.reject(`Set only one of "${one}" and "${other}".`);
  }

  missing(name: string, ...variables: readonly string[]): never {
    const elsewhere = variables.length > 0 ? ` or in ${variables.join(" or ")}` : "";
    return this.reject(`The argument "${name}" is required. Set it in the configuration${elsewhere}.`);
  }

  /** The file that a variable names. Undefined if the process has the same, which a library will find by itself. */
  pathUnknownToProcess(variable: string): string | undefined {
    const given = this.#working.env[variable];
    return given && given !== process.env[variable] ? this.path(given) : undefined;
  }

  /**
   * Called before a library is left to read these variables from the process. A program that embeds the engine may have
   * given the work others, and the library would then sign in as somebody else.
   */
  requireProcessVariables(names: RegExp): void {
    const { env } = this.#working;
    const differs = (name: string): boolean => names.test(name) && (env[name] || "") !== (process.env[name] || "");
    const name = Object.keys({ ...process.env, ...env }).find(differs);
    if (name === undefined) return;
    this.reject(
      `The library that reaches this backend reads ${name} from the process itself, where it differs from the environment that this operation was given. Make the two agree, or give the endpoint and credentials explicitly.`,
    );
  }

  reject(detail: string): never {
    throw new DiagnosticError(error(this.#blame.summary, detail, this.#blame.range));
  }

  #get(name: string): Value | undefined {
    const value = isMapping(this.value) ? this.value.get(name) : undefined;
    return value?.kind === "null" ? undefined : value;
  }
}
