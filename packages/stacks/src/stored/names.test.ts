import fc from "fast-check";
import { expect, test } from "vitest";
import { componentAddress, parseComponentAddress } from "../address.ts";
import { componentFolder, deploymentFolder, workspaceName } from "./names.ts";

const name = fc.constantFrom("a", "A", "a_b", "a-b", "é", "component", "x".repeat(300));
const key = fc.oneof(
  fc.constantFrom(undefined, "", ".", "..", "../a", "a/b", "a", "A", "con", "a@b", "a.component.a", "k".repeat(400)),
  fc.string({ unit: "grapheme", maxLength: 4 }).map((text) => text.normalize()),
);
const address = fc.array(fc.record({ name, key }), { minLength: 1, maxLength: 3 }).map(componentAddress);

test("the names of states are part of the stored format", () => {
  const app = parseComponentAddress('stack.net.component.app["eu"]');
  expect([deploymentFolder("dev"), componentFolder(app)]).toEqual(["dev", "stack.net.component.app@eu"]);
  expect([deploymentFolder("Dev"), workspaceName("dev"), workspaceName("dev", app)]).toMatchInlineSnapshot(`
    [
      "dev~9c24f45a7ea9",
      "dev-deployment-ef260e9aa3c6",
      "dev-net-app-eu-0f96c6385fca",
    ]
  `);
});

test("whatever the keys are, each instance has a safe name of its own", () => {
  const property = fc.property(fc.uniqueArray(address, { selector: ({ text }) => text, maxLength: 40 }), (all) => {
    const [folders, workspaces] = [all.map(componentFolder), all.map((each) => workspaceName("Dé v", each))];
    for (const folder of folders) expect(folder).toMatch(/^[a-z][a-z0-9_.@~-]{0,119}$/);
    for (const workspace of workspaces) expect(workspace).toMatch(/^[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$/);
    expect([new Set(folders).size, new Set(workspaces).size]).toEqual([all.length, all.length]);
    for (const { text } of all) expect(parseComponentAddress(text)?.text).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test.each(["app", "component", "stack.a", "component.a.b", "module.a", "component.a[0]"])(
  "%s is no address",
  (text) => {
    expect(parseComponentAddress(text)).toBeUndefined();
  },
);
