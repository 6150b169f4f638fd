import { objectValue, sensitiveMark, stringValue, tupleValue, withMarks } from "@terrane/lang";
import { expect, test } from "vitest";
import { plainEvent } from "./events.ts";

const secret = (value) => withMarks(value, sensitiveMark);
const names = secret(tupleValue([stringValue("the-walrus")]));

test.each([
  ["is sensitive", secret(stringValue("a")), undefined],
  ["repeats a sensitive argument", stringValue("the-walrus"), undefined],
  ["is made from a sensitive argument", stringValue("users/the-walrus/keys"), undefined],
  ["is no secret", stringValue("i-123"), "i-123"],
])("an event has the id only if it may be seen: one that %s", (_, id, expected) => {
  const value = objectValue(new Map(Object.entries({ id, names })));
  expect(plainEvent({ type: "refreshStart", address: { text: "a.b" }, value }).id).toBe(expected);
});
