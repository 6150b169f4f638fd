// graph -format=mermaid, drawn by Mermaid itself with its default settings.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "./browser.mjs";
import { project } from "./harness.mjs";

const browser = await launchBrowser();
after(() => browser.close());
const page = await browser.newPage();
await page.addScriptTag({ path: fileURLToPath(import.meta.resolve("mermaid/dist/mermaid.min.js")) });

/** The labels as a reader sees them, and the edges between them. */
function draw(source) {
  return page.evaluate(async (text) => {
    document.body.innerHTML = (await mermaid.render("chart", text)).svg;
    const labels = (selector) => Array.from(document.querySelectorAll(selector), (each) => each.textContent);
    const name = (id) => document.querySelector(`.node[id*="flowchart-${id}-"]`).textContent;
    const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
    const drawn = {
      nodes: labels(".node").sort(),
      modules: labels(".cluster").sort(),
      edges: db.getEdges().map(({ start, end, style }) => `${name(start)} -> ${name(end)}${style ? " (marked)" : ""}`),
      markup: labels(".node :is(a, b, em, strong, i, img, code, math)"),
    };
    document.body.replaceChildren();
    return drawn;
  }, source);
}

const data = (name, body = "") => `resource "terraform_data" "${name}" {\n${body}\n}\n`;

test("resources are drawn in their modules, with the edges that DOT has", async (t) => {
  const { terrane } = project(t, {
    "main.tf": `resource "random_pet" "end" {}\nmodule "a" {\nsource = "./a"\nname = random_pet.end.id\n}\nmodule "a-b" { source = "./a/b" }`,
    "a/main.tf": `variable "name" {}\n${data("__x__", "input = var.name")}module "b" {\nsource = "./b"\ndepends_on = [terraform_data.__x__]\n}`,
    "a/b/main.tf": 'resource "null_resource" "größe" {}',
  });
  terrane("init");
  const dot = terrane("graph").stdout;
  assert.equal(terrane("graph -format=dot").stdout, dot);
  const { nodes, modules, edges } = await draw(terrane("graph -format=mermaid").stdout);
  assert.deepEqual(nodes, Array.from(dot.matchAll(/"(.*)" \[label/g), ([, name]) => name).sort());
  assert.deepEqual(edges.sort(), Array.from(dot.matchAll(/"(.*)" -> "(.*)"/g), ([, a, b]) => `${a} -> ${b}`).sort());
  assert.deepEqual(modules, ["module.a", "module.a-b", "module.a.module.b"]);
});

test("instance keys in a plan's graph stay text", async (t) => {
  const keys = [
    '"] --> x["',
    "<img src=x> <b>b</b> &amp; #35; `c`",
    "**b** _i_ [l](x) www.a.test",
    "direction TB",
    "%%{init: {}}%% $$x$$ fa:fa-car",
    "style a:#f; end\\n\n\u202e",
  ];
  const { terrane } = project(t, {
    "main.tf": `variable "keys" { type = set(string) }\n${data("a", "for_each = var.keys")}`,
    "terraform.tfvars.json": JSON.stringify({ keys }),
  });
  terrane("plan -out=p");
  const { nodes, markup } = await draw(terrane("graph -format=mermaid -plan=p").stdout);
  const { resource_changes } = JSON.parse(terrane("show -json p").stdout);
  assert.deepEqual(
    nodes.filter((name) => name.startsWith("terraform_data.a[")),
    resource_changes.map(({ address }) => address).sort(),
  );
  assert.deepEqual(markup, []);
});

test("every type of graph is drawn, an empty one too, and -draw-cycles marks loops", async (t) => {
  const { terrane, write } = project(t, { "main.tf": "" });
  assert.deepEqual((await draw(terrane("graph -format=mermaid").stdout)).nodes, [
    "This configuration has no resources.",
  ]);
  write({ "main.tf": `variable "v" { default = 1 }\n${data("a", "input = var.v")}` });
  terrane("apply -auto-approve");
  for (const type of ["plan", "plan-destroy", "plan-refresh-only", "apply"]) {
    const { edges } = await draw(terrane(`graph -format=mermaid -type=${type}`).stdout);
    assert.equal(edges.length, terrane(`graph -type=${type}`).stdout.match(/ -> /g).length);
  }
  write({ "main.tf": data("a", "input = terraform_data.b.id") + data("b", "input = terraform_data.a.id") });
  const { edges } = await draw(terrane("graph -format=mermaid -type=plan -draw-cycles").stdout);
  assert.deepEqual(
    edges.filter((edge) => edge.endsWith("(marked)")),
    [
      "terraform_data.a (expand) -> terraform_data.b (expand) (marked)",
      "terraform_data.b (expand) -> terraform_data.a (expand) (marked)",
    ],
  );
  assert.match(terrane("graph -format=svg", { status: 1 }).stderr, /one of dot, mermaid/);
});

test("past Mermaid's limits modules are folded, and if that is not enough a warning says so", async (t) => {
  const star = (edges) =>
    data("hub") + Array.from({ length: edges }, (_, i) => data(`r${i}`, "input = terraform_data.hub.id")).join("");
  const parse = (text) => page.evaluate((source) => mermaid.parse(source), text);
  const { terrane, write } = project(t, { "main.tf": star(500) });
  const atLimit = terrane("graph -format=mermaid");
  assert.equal(atLimit.stderr, "");
  await parse(atLimit.stdout);

  write({ "main.tf": star(501) });
  const over = terrane("graph -format=mermaid");
  assert.match(over.stderr, /too large for Mermaid's default limits[\s\S]*501 edges/);
  await assert.rejects(parse(over.stdout), /Edge limit exceeded/);

  write({
    "m/main.tf": star(501),
    "main.tf": `module "m" { source = "./m" }\n${data("a", "depends_on = [module.m]")}`,
  });
  terrane("init");
  const folded = terrane("graph -format=mermaid");
  assert.match(folded.stderr, /Modules were folded/);
  assert.deepEqual((await draw(folded.stdout)).edges, ["terraform_data.a -> module.m"]);
});
