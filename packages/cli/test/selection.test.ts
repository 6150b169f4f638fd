import { expect, test } from "vitest";
import { sandbox } from "./harness.ts";

const staged = `
resource "terraform_data" "seed" {}
resource "terraform_data" "leaf" {
  for_each = { for key in ["a", "b"] : key => 1 if terraform_data.seed.id != "" }
}
resource "terraform_data" "other" {}`;

test.each(['*.*["a"]', 'terraform_data.leaf["a"]'])(
  "a converging apply reaches the deferred target %s",
  async (text) => {
    const box = sandbox({ "main.tf": staged });
    expect(await box.run(["apply", "-converge", "-auto-approve", `-target=${text}`])).toMatchObject({ status: 0 });
    expect((await box.run(["state", "list"])).stdout).toBe('terraform_data.leaf["a"]\nterraform_data.seed\n');
  },
);

test("a converging apply replaces what a pattern matches once, deferred or not", async () => {
  const box = sandbox({ "main.tf": staged });
  await box.run(["apply", "-converge", "-auto-approve"]);
  const { stdout } = await box.run(["apply", "-converge", "-auto-approve", "-replace=terraform_data.*"]);
  expect(stdout).toMatch(/Round 2.*4 added, 0 changed, 4 destroyed/s);
});

test("a pattern whose matches the first round destroyed is no error in the second", async () => {
  const box = sandbox({ "main.tf": 'resource "terraform_data" "old" {}' });
  await box.run(["apply", "-auto-approve"]);
  box.write({ "main.tf": staged });
  const result = await box.run(["apply", "-converge", "-auto-approve", "-target=*.old", "-target=*.leaf"]);
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining("3 added, 0 changed, 1 destroyed") });
});

test.each([
  [["plan", "-replace=module.*"], "Only a managed resource can be replaced"],
  [["plan", "-replace=data.*.*"], "Only a managed resource can be replaced"],
  [["plan", "-target=*"], "Invalid address pattern"],
  [["plan", "-target=*.*", "-exclude=*.other"], "-target cannot be used with -exclude"],
  [["apply", "-target=*.*", "saved"], "Cannot narrow a saved plan"],
  [["refresh", "-target=*.missing"], "Pattern matches nothing"],
  [["plan", "-suggest-moves", "-destroy"], "-suggest-moves cannot be used with -destroy"],
  [["plan", "-summary", "-json"], "-summary cannot be used with -json"],
])("%j is refused", async (args, reason) => {
  const { status, stdout, stderr } = await sandbox({ "main.tf": staged }).run(args);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(reason)]);
});
