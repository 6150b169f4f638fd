import { create, fromJson, ScalarType, toBinary } from "@bufbuild/protobuf";
import { ValueSchema } from "@bufbuild/protobuf/wkt";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decode } from "./decode.ts";
import { ApplyRequestSchema, Engine } from "./generated/terrane/rpcapi/v1/engine_pb.ts";

const field = (number, content) => [(number << 3) | 2, Buffer.from(content).length, ...Buffer.from(content)];
const requestWith = (value) =>
  create(ApplyRequestSchema, {
    subject: { case: "module", value: { dir: "/é", env: { A: "" }, variables: { v: fromJson(ValueSchema, value) } } },
    plan: { case: "planFile", value: Uint8Array.of(255) },
    options: { destroy: true, targets: ["a", "b"] },
    limits: { lockTimeoutMs: 2 ** 32 - 1 },
  });

test.each([
  ["a field that a later version might have", field(7, field(15, "narrower")), "PlanOptions has no field 15"],
  ["bytes that would read as auto_approve", field(6, [80, 1]), "auto_approve is not sent as"],
  ["a path that is not UTF-8", field(1, field(1, [47, 255])), "dir is not text"],
  ["a key that would be dropped", field(1, field(2, field(1, "__proto__"))), "cannot be a key"],
  ["a message that is cut short", field(1, field(1, "/a")).slice(0, -1), "is not a terrane.rpcapi.v1.ApplyRequest"],
])("%s is refused", (_, bytes, words) => {
  expect(() => decode(ApplyRequestSchema, Uint8Array.from(bytes))).toThrow(words);
});

test("any well-formed request is read as it was written", () => {
  const values = fc.jsonValue({ maxDepth: 5 }).filter((value) => !JSON.stringify(value).includes("__proto__"));
  for (const request of fc.sample(values, { seed: 1, numRuns: 200 }).map(requestWith)) {
    expect(decode(ApplyRequestSchema, toBinary(ApplyRequestSchema, request))).toEqual(request);
  }
});

test("nesting has a limit", () => {
  const request = requestWith(JSON.parse(`${"[".repeat(60)}${"]".repeat(60)}`));
  expect(() => decode(ApplyRequestSchema, toBinary(ApplyRequestSchema, request))).toThrow("nested more than");
});

test("no request has a field whose encoding the check does not know", () => {
  const known = ["STRING", "BYTES", "BOOL", "UINT32", "DOUBLE"];
  const messages = new Set(Engine.methods.map(({ input }) => input));
  for (const { fields } of messages) {
    for (const { message, scalar, fieldKind } of fields) {
      if (message) messages.add(message);
      else if (scalar) expect(fieldKind === "list" ? ["STRING"] : known).toContain(ScalarType[scalar]);
    }
  }
});
