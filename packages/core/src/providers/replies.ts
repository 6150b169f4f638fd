import { type Diagnostic, hasErrors, type SourceRange } from "@terrane/addrs";
import { type BlockSchema, rangeOfPath } from "@terrane/configs";
import type { Body } from "@terrane/lang";
import type { Reply } from "../ports/provider.ts";

/** What a call to a plugin was about. */
export interface Topic {
  readonly address?: string | undefined;
  readonly body?: Body | undefined;
  readonly schema: BlockSchema;
  /** A paragraph to add to each error. */
  readonly caveat?: string | undefined;
}

/** Passes on what a plugin reported, placed in the configuration. True if none of it is an error. */
export function accept(reply: Reply, { address, body, schema, caveat }: Topic, diagnostics: Diagnostic[]): boolean {
  const before = diagnostics.length;
  for (const { severity, summary, detail, path } of reply.diagnostics) {
    const subject = body && ((path?.length ? rangeOfPath(body, schema, path) : undefined) ?? body.missingRange);
    const explained = caveat && severity === "error" ? `${detail}\n\n${caveat}`.trimStart() : detail;
    diagnostics.push({ severity, summary, detail: explained, subject, address });
  }
  return !hasErrors(diagnostics, before);
}

/** The same, where everything belongs at one place. */
export function acceptAt(reply: Reply, subject: SourceRange | undefined, diagnostics: Diagnostic[]): boolean {
  diagnostics.push(
    ...reply.diagnostics.map(({ severity, summary, detail }) => ({ severity, summary, detail, subject })),
  );
  return reply.diagnostics.every(({ severity }) => severity !== "error");
}
