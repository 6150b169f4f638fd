import fc from "fast-check";
import { expect, test } from "vitest";
import type { Diagnostic } from "./diagnostics.ts";
import { moduleInstance } from "./module.ts";
import { parseResourceInstance } from "./parse.ts";
import { hasWildcard, matchPattern, parseAddressPattern, patternTouches } from "./pattern.ts";
import { absoluteResource, configResourceOf, resource, resourceInstance } from "./resource.ts";
import { isExcluded, targetContains, targetTouches } from "./target.ts";
import { TargetSet } from "./target-set.ts";

const pattern = (text: string) => parseAddressPattern(text, []) ?? expect.unreachable(text);
const instance = (text: string) => parseResourceInstance(text, []) ?? expect.unreachable(text);

test.each([
  ["module.app[*].aws_instance.*", 'module.app["a"].aws_instance.web[1]', 'module.app["a"].aws_instance.web'],
  ["module.app[*].aws_instance.*", "module.app.aws_instance.web", "module.app.aws_instance.web"],
  ["module.app[*].aws_instance.*", "module.app[0].module.db.aws_instance.web", undefined],
  ["module.app[*].aws_instance.*", "module.app[0].data.aws_instance.web", undefined],
  ["module.*.a.b", "module.m[3].a.b", "module.m[3].a.b"],
  ["module.*", "module.m[3].module.n.data.a.b", "module.m"],
  ["module.*[3]", "module.m[3].module.n.a.b", "module.m[3]"],
  ["module.*[3]", 'module.m["3"].a.b', undefined],
  ["module.m[*].module.n", "module.m[1].module.n[2].a.b", "module.m[1].module.n"],
  ["module.m.*", "module.m[1].module.n[2].a.b", "module.m"],
  ["module.*", "a.b", undefined],
  ["*.*", "a.b[0]", "a.b"],
  ["*.*", "module.m.a.b", undefined],
  ["*.*", "data.a.b", undefined],
  ["data.*.*", "data.a.b", "data.a.b"],
  ["a.web_*", "a.web_", "a.web_"],
  ["a.web_*", "a.my_web_1", undefined],
  ["a.x*x", "a.x", undefined],
  ["a.*é*", "a.café_1", "a.café_1"],
  ["a.*[0]", "a.b[0]", "a.b[0]"],
  ["a.*[0]", "a.b", undefined],
  ['a.*["*"]', 'a.b["x"]', undefined],
  ['a.*["*"]', 'a.b["*"]', 'a.b["*"]'],
])("%s takes %s for %s", (text, address, expected) => {
  expect(matchPattern(pattern(text), instance(address))?.text).toBe(expected);
});

test.each([
  ["a.b", false],
  ['a.b["*.example.com"]', false],
  ['a.b["\\"*"]', false],
  ['module.m["\\\\"].a.*', true],
  ["a.b[*]", true],
])("whether %s has a wildcard is %s", (text, expected) => {
  expect(hasWildcard(text)).toBe(expected);
});

test.each(["*", "aws_*", "*.*.*", "a.b.*", "a[*].b", "a.b[*][*]", "a.b[1*]", "a.b[*", "module.**.a.b", "action.*.*"])(
  "%s is refused",
  (text) => {
    const diagnostics: Diagnostic[] = [];
    expect(parseAddressPattern(text, diagnostics)).toBeUndefined();
    expect(diagnostics).toMatchObject([{ severity: "error", detail: expect.stringContaining(text) }]);
  },
);

const seeded = { seed: 20_261_225, numRuns: 1000 };
const name = fc.constantFrom("a", "b", "ab", "aba");
const glob = fc.constantFrom("a", "ab", "*", "a*", "*a", "a*a", "*b*", "a*b*a");
const key = fc.constantFrom(undefined, 0, "*");
const mode = fc.constantFrom("managed" as const, "data" as const);
const modules = fc.array(fc.record({ name, key }), { maxLength: 2 }).map((steps) => moduleInstance(steps));
const resources = fc.tuple(mode, name, name).map((parts) => resource(...parts));
const instances = fc.tuple(modules, resources, key).map((parts) => resourceInstance(...parts));
const keyed = fc.tuple(glob, fc.constantFrom("", "[*]", "[0]", '["*"]'));
const patterns = fc
  .tuple(fc.array(keyed, { maxLength: 2 }), fc.option(fc.tuple(mode, glob, keyed)))
  .filter(([steps, last]) => steps.length > 0 || last !== null);

test("a pattern selects what a regular expression of it would, and so does the address that it gives", () => {
  const spell = ([steps, last], write: (name: string, key?: string) => string): string =>
    [
      ...steps.map((step) => `module/${write(...step)}`),
      ...(last ? [`${last[0] === "data" ? "data/" : ""}${write(last[1])}/${write(...last[2])}`] : []),
    ].join("/");
  const asExpression = (name: string, key?: string): string =>
    name.replaceAll("*", "[ab]*") +
    (key === "" || key === "[*]" ? "(\\[[^\\]]*\\])?" : (key?.replace(/[[\]*]/g, "\\$&") ?? ""));
  fc.assert(
    fc.property(patterns, fc.array(instances, { minLength: 30, maxLength: 30 }), (parts, all) => {
      const parsed = pattern(spell(parts, (name, key = "") => name + key).replaceAll("/", "."));
      const expression = new RegExp(`^${spell(parts, asExpression)}${parts[1] ? "$" : "/"}`);
      const targets = all.flatMap((address) => matchPattern(parsed, address) ?? []);
      for (const address of all) {
        const expected = expression.test(address.text.replaceAll(".", "/"));
        expect(matchPattern(parsed, address) !== undefined).toBe(expected);
        expect(targets.some((target) => targetContains(target, address))).toBe(expected);
        if (expected) expect(patternTouches(parsed, configResourceOf(address))).toBe(true);
      }
    }),
    { ...seeded, numRuns: 300 },
  );
});

test("a set of targets answers as its members would", () => {
  const target = fc.oneof(
    modules,
    instances,
    fc.tuple(modules, resources).map((parts) => absoluteResource(...parts)),
  );
  fc.assert(
    fc.property(fc.array(target, { maxLength: 6 }), instances, (targets, address) => {
      const [set, block] = [new TargetSet(targets), configResourceOf(address)];
      expect(set.contains(address)).toBe(targets.some((each) => targetContains(each, address)));
      expect(set.touches(block)).toBe(targets.some((each) => targetTouches(each, block)));
      expect(set.excludes(address)).toBe(isExcluded(targets, address));
    }),
    seeded,
  );
});
