import { gzipSync } from "node:zlib";
import { JsonNumber } from "@terrane/lang";
import { expect, test } from "vitest";
import { Secrets } from "./secrets.ts";
import { unpackedFrom } from "./unpack.ts";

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
  expect(["plain text", "hidden text", "other text"].map((text) => secrets.areIn(text))).toEqual([false, true, false]);
});

test("a long secret is found inside a text, in JSON's escapes and in Base64", () => {
  const secrets = knowing('pass"word\n');
  for (const text of ['x pass"word', '{"k":"pass\\"word\\n"}', btoa('pass"word\n')])
    expect(secrets.areIn(text)).toBe(true);
  expect(secrets.areIn('pass"wore')).toBe(false);
});

test("a short secret is found only whole, and a very short one not at all", () => {
  const secrets = knowing(["admin", new JsonNumber("4711"), "on"]);
  expect(["admin", new JsonNumber("4711"), "4711"].every((value) => secrets.areIn(value))).toBe(true);
  expect(["administrator", "on"].some((value) => secrets.areIn(value))).toBe(false);
});

test.each(["", "a", "ab"])("a secret is found in Base64 and in gzip wherever it starts: after %j", (lead) => {
  const script = `${lead}token=open sesame; reboot`;
  const zipped = (text) => gzipSync(text).toString("base64");
  const forms = [btoa(script), `{"data":"${btoa(script)}"}`, zipped(script), zipped(`content: ${btoa(script)}`)];
  expect(forms.map((text) => knowing("open sesame").areIn(text))).toEqual([true, true, true, true]);
  expect(forms.some((text) => knowing("open barley").areIn(text))).toBe(false);
  expect(knowing("open sesame").areIn(zipped(script).slice(0, 16))).toBe(false);
});

test("a secret is found in a key, and among any number of others", () => {
  const secrets = knowing(Array.from({ length: 5000 }, (_, i) => `secret-${i}.`));
  expect(secrets.areIn([new Map([["for secret-4999.", true]])])).toBe(true);
  expect(secrets.areIn([new Map([["for secret-5000.", true]])])).toBe(false);
});

test("a very long run of Base64 is unpacked", () => {
  expect(unpackedFrom("YWFh".repeat(7_500_000)).map(({ length }) => length)).toEqual([22_500_000]);
});
