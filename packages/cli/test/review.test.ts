import { emptyTally } from "@terrane/backends";
import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parseFragment } from "parse5";
import { expect, test } from "vitest";
import { renderComment } from "../src/views/markdown/comment.ts";
import { sandbox } from "./harness.ts";

/** What a comment becomes: its elements, the text inside code, and the text outside, where mentions are live. */
function rendered(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const found = { tags: new Set(), code: "", prose: "", folds: 0 };
  const visit = (node, inCode, depth) => {
    if (node.nodeName === "#text") found[inCode ? "code" : "prose"] += node.value;
    else found.tags.add(node.nodeName);
    if (node.nodeName === "details" && depth === 0) found.folds++;
    for (const child of node.childNodes ?? []) visit(child, inCode || node.nodeName === "code", depth + 1);
  };
  for (const node of parseFragment(html).childNodes) visit(node, false, 0);
  return found;
}

const ownTags = ["h3", "blockquote", "p", "ul", "li", "strong", "code", "details", "summary", "b", "pre"];

async function comment(before, after, flags = []) {
  const box = sandbox({ "main.tf": before });
  expect(await box.run(["apply", "-auto-approve"])).toMatchObject({ status: 0 });
  box.write({ "main.tf": after });
  expect(await box.run(["plan", "-out=p", ...flags])).toMatchObject({ status: 0 });
  const result = await box.run(["show", "-markdown", "p"], { env: { NO_COLOR: "" } });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  return result.stdout;
}

const data = (name, body = "") => `resource "terraform_data" "${name}" {\n${body}\n}\n`;

test("destructive changes come first and unfolded, and each kind's diffs are folded", async () => {
  const text = await comment(
    data("b", "input = 1") + data("y", "triggers_replace = 1") + data("z"),
    data("a") + data("b", "input = 2") + data("y", "triggers_replace = 2"),
  );
  expect(text.slice(0, text.indexOf("<details>"))).toBe(`### Plan: 2 to add, 1 to change, 2 to destroy.

> [!CAUTION]
> This plan destroys 1 object and replaces 1.

- **destroy** \`terraform_data.z\`: no longer in the configuration
- **replace** \`terraform_data.y\`: forced by \`triggers_replace\`

`);
  expect(text.match(/(?<=<b>)\w+/g)).toEqual(["Destroy", "Replace", "Update", "Create"]);
  expect(text).toContain("\n!       input  = 1 -> 2\n");
  expect(text).toContain('\n-/+ resource "terraform_data" "y" {\n');
  expect(text).not.toContain("\x1b");
  expect(rendered(text).folds).toBe(4);
});

test("a plan without changes says so, and a targeted one says that it is partial", async () => {
  expect(await comment(data("a"), data("a"))).toBe("### No changes.\n");
  const targeted = await comment(data("a"), data("a") + data("b"), ["-target=terraform_data.a"]);
  expect(targeted).toContain("covers only what -target named: `terraform_data.a`");
});

test("a line of a value that looks like a removal is not marked as one", async () => {
  const text = await comment("", data("a", 'input = "- item\\n+ other\\n"'));
  expect(text).toMatch(/^ +- item$/m);
});

test("users' text ends no fence, span or tag, and mentions nobody", async () => {
  const value = JSON.stringify("``` @octocat\n```\n</details>\r````\n<img src=x> | #1 ![a](http://a.test) \u202e`");
  const text = await comment(
    data("old", `for_each = toset([${value}])`),
    `${data("new", `for_each = toset([${value}])\ninput = { (each.key) = each.key }`)}output "o" { value = ${value} }`,
  );
  const { tags, prose, code, folds } = rendered(text);
  expect(ownTags).toEqual(expect.arrayContaining([...tags]));
  expect(prose).not.toMatch(/octocat|#1|a\.test/);
  expect(code).toContain("<img src=x> | #1");
  expect(folds).toBe(3);
  expect(text).not.toMatch(/[\r\u202e]/);
});

test("no text whatever leaves its code span, or takes a comment past the limit", () => {
  const piece = fc.constantFrom(
    "`",
    "```",
    "\n",
    "\r",
    " ",
    "@who",
    "<a>",
    "</details>",
    "\\",
    "|",
    "*",
    "😀".repeat(200),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
  const entry = fc.record({ kind: fc.constantFrom("destroy", "create"), address: text, name: text });
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 150, size: "max" }), (given) => {
      const entries = given.map(({ kind, address, name }) => {
        return { kind, also: [], address, notes: [{ text: "from", names: [name] }], diff: "" };
      });
      const markdown = renderComment({ mode: "normal", tally: emptyTally(), entries, caveats: [] });
      const { tags, prose } = rendered(markdown);
      expect(ownTags).toEqual(expect.arrayContaining([...tags]));
      expect(prose).not.toContain("who");
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_536);
    }),
    { seed: 9, numRuns: 30 },
  );
});

test("past the limit, other diffs go first, then other names, and the comment says how many", async () => {
  const many = (count) => `${data("many", `count = ${count}\ninput = "é😀"`)}output "o" { value = 1 }`;
  const some = await comment(data("doomed"), many(600));
  expect(Buffer.byteLength(some)).toBeLessThanOrEqual(65_536);
  const diffs = some.match(/will be created/g).length;
  expect(some).toContain("# terraform_data.doomed will be destroyed");
  expect(some).toContain("terraform_data.many[599]");
  expect(Number(/the diff of (\d+) listed changes\. /.exec(some)[1])).toBeGreaterThanOrEqual(600 - diffs);

  const most = await comment(data("doomed"), many(3000));
  expect(Buffer.byteLength(most)).toBeLessThanOrEqual(65_536);
  expect(most).toContain("### Plan: 3000 to add, 0 to change, 1 to destroy.");
  expect(most).toContain("# terraform_data.doomed will be destroyed");
  expect(most).toContain("`output.o`");
  expect(most).toContain(`${3000 - most.match(/terraform_data\.many\[/g).length} changes altogether`);
  expect(rendered(most).folds).toBe(3);
});

test("one diff that is too long by itself does not crowd out the others", async () => {
  const text = await comment("", data("a", 'input = format("%100000s", "x")') + data("b"));
  expect(text).toContain("- `terraform_data.a`\n");
  expect(text).toContain("# terraform_data.b will be created");
  expect(text).toContain("the diff of 1 listed change.");
});

test.for(["-markdown", "-html"])("%s hides a sensitive value, and a provider's unmarked copy of it", async (flag) => {
  const config = `variable "s" { sensitive = true }
    ${data("a", 'input = { token = var.s, url = "db://me:${var.s}@host", plain = "visible" }')}
    output "s" {\nvalue = var.s\nsensitive = true\n}
    output "copy" { value = terraform_data.imported.id }
    import {\nto = terraform_data.imported\nid = "id-\${var.s}"\n}\n${data("imported")}`;
  const box = sandbox({ "main.tf": config.slice(0, config.indexOf('output "copy"')) });
  await box.run(["apply", "-auto-approve", "-var=s=first-secret"]);
  box.write({ "main.tf": config });
  expect(await box.run(["plan", "-out=p", "-var=s=second-secret"])).toMatchObject({ status: 0 });
  const { stdout } = await box.run(["show", flag, "p"]);
  expect(stdout).toContain("(sensitive value)");
  expect(stdout).toContain('"visible"');
  expect(stdout).not.toMatch(/(first|second)-secret/);
});

test("a secret that a provider has packed into a longer text is hidden", async () => {
  const config = (n) =>
    data("a", 'input = sensitive("open sesame")') + data("b", `input = base64gzip("${n}\${terraform_data.a.output}")`);
  const text = await comment(config(1), config(2));
  expect(text).toContain("input  = (sensitive value)");
  expect(text).not.toContain("H4sI");
});

test("an attribute that mirrors a sensitive one shows neither its keys nor its shortest values", async () => {
  const text = await comment(data("a", 'input = sensitive({ hushed = "ab" })'), data("a", "input = sensitive({})"));
  expect(text).toMatch(/output = \(sensitive value\)/);
  expect(text).not.toMatch(/hushed|"ab"|Warning/);
});

test.for([
  [["-html", "-json", "p"], "-json and -html cannot be used together"],
  [["-html", "-markdown", "p"], "-html and -markdown cannot be used together"],
  [["-summary", "-json", "p"], "-json and -summary cannot be used together"],
  [["-html"], "no file was named"],
  [["-markdown", "terraform.tfstate"], "terraform.tfstate is not one"],
])("show %j is refused", async ([args, message]) => {
  const box = sandbox({ "main.tf": data("a") });
  await box.run(["apply", "-auto-approve"]);
  const { status, stdout, stderr } = await box.run(["show", ...args]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.replace(/\s*\n│?\s*/g, " ")).toContain(message);
});

test("show -summary prints a saved plan as plan -summary did", async () => {
  const box = sandbox({ "main.tf": data("a") });
  const planned = await box.run(["plan", "-summary", "-out=p"]);
  const { stdout } = await box.run(["show", "-summary", "p"]);
  expect(stdout).toMatch(/\+ create terraform_data\.a\n/);
  expect(planned.stdout).toContain(stdout);
});
