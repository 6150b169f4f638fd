import { JsonNumber } from "@terrane/lang";
import { expect, test } from "vitest";
import { Secrets } from "./secrets.ts";

function knowing(value, mask = true) {
  const secrets = new Secrets();
  secrets.add(value, mask);
  return secrets;
}

test("only the parts that the mask picks are secret", () => {
  const value = new Map([
    ["a", ["plain text", "hidden text"]],
    ["b", "other text"],
  ]);
  const secrets = knowing(value, new Map([["a", [false, true]]]));
  expect(["plain text", "hidden text", "other text"].map((text) => secrets.isIn(text))).toEqual([false, true, false]);
});

test("a long secret is found inside a text, in JSON's escapes and in Base64", () => {
  const secrets = knowing('pass"word\n');
  for (const text of ['x pass"word', '{"k":"pass\\"word\\n"}', btoa('pass"word\n')])
    expect(secrets.isIn(text)).toBe(true);
  expect(secrets.isIn('pass"wore')).toBe(false);
});

test("a short secret is found only whole, and a very short one not at all", () => {
  const secrets = knowing(["admin", new JsonNumber("4711"), "on"]);
  expect(["admin", new JsonNumber("4711"), "4711"].every((value) => secrets.isIn(value))).toBe(true);
  expect(["administrator", "on"].some((value) => secrets.isIn(value))).toBe(false);
});
