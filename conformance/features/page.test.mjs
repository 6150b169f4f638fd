// show -html, opened in Chromium.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.mjs";
import { project } from "./harness.mjs";

const browser = await launchBrowser();
after(() => browser.close());

/** Opens the page of the plan file `p`. The test fails if the page asks for anything, or anything goes wrong in it. */
async function open(t, { dir, terrane, write }, options = {}) {
  const source = terrane("show -html p").stdout;
  write({ "plan.html": source });
  const url = pathToFileURL(join(dir, "plan.html")).href;
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options });
  const trouble = [];
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.stack));
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  if (await page.locator("#canvas").isVisible()) await page.locator(".node").first().waitFor();
  return { page, source, trouble };
}

const shown = (page) => page.locator(".row:not([hidden]) .address").allTextContents();
const nodes = (page, which = "") =>
  page.locator(`.node${which}`).evaluateAll((all) => all.map(({ dataset }) => dataset.address).sort());
const node = (page, address) => page.locator(`#canvas [data-address="${address}"]`);
const press = (page, name) => page.getByRole("button", { name }).click();
const data = (name, body = "") => `resource "terraform_data" "${name}" {\n${body}\n}\n`;

// The README's picture shows this plan: a longer password, a new release and other tenants.
const example = project({ after });
cpSync(fileURLToPath(new URL("../../docs/images/plan-page", import.meta.url)), example.dir, { recursive: true });
example.terrane("init");
example.terrane("apply -auto-approve");
example.terrane("plan -out=p -var-file=next.tfvars");

test("the totals lead, destructive changes come first, and each diff is the terminal's", async (t) => {
  const { page } = await open(t, example);
  assert.equal(await page.locator("h1").textContent(), "Plan: 5 to add, 2 to change, 4 to destroy.");
  assert.deepEqual(await page.locator(".group h2").allTextContents(), [
    "Destroy 1",
    "Replace 3",
    "Update 2",
    "Create 2",
    "Outputs 1",
  ]);
  assert.equal(await page.locator("details[open]").count(), 4);
  const text = example.terrane("show p").stdout;
  for (const diff of await page.locator("pre").allTextContents()) assert.ok(text.includes(diff), diff);
  assert.equal(await page.locator(".forcing").count(), 3);
});

test("the search, the kinds and the module narrow the list together, and the graph follows", async (t) => {
  const { page } = await open(t, example);
  await page.getByRole("searchbox").fill("API:2.5.0");
  assert.deepEqual(await shown(page), ["module.api.terraform_data.deployment"]);
  assert.deepEqual(await nodes(page, ":not(.faded)"), ["module.api.terraform_data.deployment"]);
  assert.equal(await page.getByRole("status").textContent(), "1 of 9 items");
  await press(page, "Replace 3");
  assert.ok(await page.getByText("No change matches.").isVisible());
  await page.getByRole("searchbox").fill("");
  await page.getByLabel("Filter by module").selectOption("Root module");
  assert.deepEqual(await shown(page), ["random_password.database"]);
  await press(page, "Clear filters");
  assert.equal((await shown(page)).length, 9);
});

test("the graph has the edges that `graph` prints, and pans, zooms and folds", async (t) => {
  const { page } = await open(t, example);
  assert.equal(await page.locator(".edge").count(), example.terrane("graph").stdout.match(/ -> /g).length);
  const place = () => node(page, "terraform_data.routes").boundingBox();
  const start = await place();
  await page.mouse.move(start.x + 20, start.y + 10);
  await page.mouse.down();
  await page.mouse.move(start.x - 30, start.y - 20, { steps: 3 });
  await page.mouse.up();
  assert.equal(Math.round((await place()).x - start.x), -50);
  assert.deepEqual(await nodes(page, '[aria-current="true"]'), []);
  await press(page, "Zoom in");
  assert.ok((await place()).width > start.width * 1.2);
  await press(page, "Fit");
  assert.deepEqual(await place(), start);

  await press(page, "Fold modules");
  const outside = ["random_password.database", "random_uuid.tenant", "terraform_data.routes"];
  assert.deepEqual(await nodes(page), ["module.api", "module.ca", ...outside]);
  await press(page, "Changes only");
  assert.deepEqual(await nodes(page), ["module.api", ...outside]);
  await node(page, "module.api").click();
  assert.ok((await nodes(page)).includes("module.api.null_resource.restart"));
});

test("a change is followed to its causes, in the graph and in its row", async (t) => {
  const { page } = await open(t, example);
  await node(page, "module.api.null_resource.restart").click();
  assert.deepEqual(await nodes(page, ".cause"), ["module.api.local_sensitive_file.env", "random_password.database"]);
  assert.equal(await page.locator(".edge.cause").count(), 2);
  const why = page.locator(".row[aria-current] .why");
  assert.match(await why.locator(".root").textContent(), /^var\.db_password_length .*main\.tf:\d+$/);
  await why.getByRole("button", { name: "Show the chain" }).click();
  assert.match(await why.textContent(), /triggers.*env\.content.*var\.settings.*database\.length.*db_password_length/);
  await why.getByRole("button", { name: "random_password.database" }).first().click();
  assert.equal(await page.locator(":focus .address").textContent(), "random_password.database");
  assert.deepEqual(await nodes(page, '[aria-current="true"]'), ["random_password.database"]);
});

test("the keyboard alone is enough", async (t) => {
  const { page } = await open(t, example);
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await keys("/", ..."uuid", "Enter", "j", "ArrowDown", "k", "Enter");
  assert.equal(await page.locator("[open] > :focus .address").textContent(), 'random_uuid.tenant["initech"]');
  while ((await page.locator("#canvas:focus").count()) === 0) await keys("Tab");
  const view = () => page.locator("#scene").getAttribute("transform");
  const fitted = await view();
  for (const key of ["ArrowLeft", "+"]) {
    await keys(key);
    assert.notEqual(await view(), fitted);
    await keys("0");
    assert.equal(await view(), fitted);
  }
  await keys("Tab", "Enter");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "3 changes module.api: 2 replace, 1 update");
  await keys("Tab", "Tab", "Enter");
  assert.equal(await page.locator("#selected h2").textContent(), "module.ca.tls_private_key.root");
  await keys("Escape");
  assert.equal(await page.locator("#selected h2").count(), 0);
});

for (const [colorScheme, width] of [
  ["light", 1400],
  ["dark", 1400],
  ["light", 320],
]) {
  test(`axe finds no fault in ${colorScheme} at ${width} pixels, and nothing scrolls sideways`, async (t) => {
    const { page } = await open(t, example, { colorScheme, viewport: { width, height: 800 } });
    await page.evaluate(readFileSync(fileURLToPath(import.meta.resolve("axe-core")), "utf8"));
    for (const button of ["Expand all", "Graph"]) {
      await press(page, button);
      const { violations } = await page.evaluate(() => axe.run({ preload: false }));
      assert.deepEqual(
        violations.map(({ id, nodes: [first] }) => `${id}: ${first.html} ${first.failureSummary}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    const isDark = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128);
    assert.equal(await isDark(), colorScheme === "dark");
    await page.getByRole("button", { name: "Changes", exact: true }).click();
    await press(page, "Switch theme");
    assert.equal(await isDark(), colorScheme !== "dark");
  });
}

test("the changes can be read where scripts are forbidden", async (t) => {
  const { page } = await open(t, example, { javaScriptEnabled: false });
  assert.ok(await page.getByText('# random_uuid.tenant["globex"] will be destroyed').isVisible());
  assert.equal(await page.getByRole("searchbox").count(), 0);
});

test("no secret that the state holds is in the page or the comment", () => {
  const { resources } = JSON.parse(example.read("terraform.tfstate"));
  const secrets = resources
    .flatMap(({ instances }) => instances)
    .flatMap(({ attributes }) => [
      attributes.bcrypt_hash,
      attributes.private_key_pem?.split("\n")[1],
      attributes.special && attributes.result,
    ])
    .filter(Boolean);
  assert.ok(secrets.length >= 4);
  for (const flag of ["-html", "-markdown"]) {
    const { stdout } = example.terrane(`show ${flag} p`);
    const text = stdout.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
    for (const secret of secrets) assert.ok(!text.includes(secret) && !text.includes(btoa(secret)), secret);
  }
});

test("users' text stays text, and the policy stops whatever else might run", async (t) => {
  const value = `</script></pre><!-- <script>alert(1)</script> <img src=x onerror=alert(1)> "' &amp; \u202e\u200b\x1b[31m\0`;
  const folder = project(t, {
    "main.tf": `variable "v" {}\n${data("a", 'for_each = toset([var.v])\ninput = { (var.v) = "${var.v}\\r\\n+ ${var.v}" }')}output "o" { value = var.v }`,
    "terraform.tfvars.json": JSON.stringify({ v: value }),
  });
  folder.terrane("plan -out=p");
  const { page, source, trouble } = await open(t, folder);
  const [{ address }] = JSON.parse(folder.terrane("show -json p").stdout).resource_changes;
  assert.deepEqual(await shown(page), [address, "output.o"]);
  assert.equal(await page.locator("script").count(), 2);
  assert.equal(await page.locator("img, .sgr31").count(), 0);
  assert.doesNotMatch(source, /(?!\n)[\p{Cc}\p{Cf}]/u);
  assert.match(
    await page.locator(".line:not(.added)", { hasText: "+ </script>" }).textContent(),
    /\\u202e\\u200b\\x1b/,
  );

  assert.deepEqual(trouble, []);
  await assert.rejects(page.evaluate(() => fetch("data:,")));
  await assert.rejects(page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>")));
  await page.close();
  trouble.length = 0;
});

test("drift, moves, imports, forgotten objects and failed checks each have their place", async (t) => {
  const file = 'resource "local_file" "f" {\nfilename = "f.txt"\ncontent = "x"\n}\n';
  const folder = project(t, {
    "main.tf": file + data("old") + data("kept", "input = terraform_data.old.id") + data("edited", "input = 1"),
  });
  folder.terrane("init");
  folder.terrane("apply -auto-approve");
  folder.terrane("plan -out=p");
  assert.equal(await (await open(t, folder)).page.locator("h1").textContent(), "No changes.");
  folder.write({
    "f.txt": "tampered",
    "main.tf": `${file + data("new") + data("found") + data("renamed", "input = 2")}
      moved {\nfrom = terraform_data.old\nto = terraform_data.new\n}
      moved {\nfrom = terraform_data.edited\nto = terraform_data.renamed\n}
      import {\nto = terraform_data.found\nid = "abc"\n}
      removed {\nfrom = terraform_data.kept\nlifecycle { destroy = false }\n}
      check "c" {\nassert {\ncondition = local_file.f.content == "y"\nerror_message = "Not y."\n}\n}`,
  });
  folder.terrane("plan -out=p");
  const { page } = await open(t, folder);
  assert.deepEqual(await page.locator(".head").allTextContents(), [
    "·terraform_data.kept no longer in the configuration · leaves the state, but is not destroyed",
    "~terraform_data.renamed changes input · moved from terraform_data.edited",
    "+local_file.f",
    "↓terraform_data.found imported from abc",
    "→terraform_data.new moved from terraform_data.old",
    "≠local_file.f deleted outside Terrane",
    "!check.c failed Not y.",
  ]);
  await node(page, "terraform_data.kept").click();
  assert.equal(
    await page
      .locator("#selected dl")
      .textContent()
      .then((text) => /Needs(.*)/.exec(text)[1]),
    "terraform_data.new",
  );
  await press(page, "Move 2");
  assert.deepEqual(await shown(page), ["terraform_data.renamed", "terraform_data.new"]);
});

test("deferred changes are listed with their reasons", async (t) => {
  const folder = project(t, {
    "main.tf": `resource "random_integer" "n" {\nmin = 1\nmax = 2\n}\n${data("a", "count = random_integer.n.result")}`,
  });
  folder.terrane("init");
  folder.terrane("plan -allow-deferral -out=p");
  const { page } = await open(t, folder);
  assert.match(await page.locator(".caveat").textContent(), /partial/);
  const reason = /terraform_data\.a.*its count or for_each is not known yet/;
  assert.match(await page.locator('.row[data-kind="deferred"]').textContent(), reason);
  assert.match(folder.terrane("show -markdown p").stdout, reason);
  await node(page, "terraform_data.a").click();
  assert.match(await page.locator("#selected dl").textContent(), /random_integer\.n/);
});

test("with 5,000 changes only what is looked at is built, and any one can be found", async (t) => {
  const blocks = Array.from({ length: 5000 }, (_, i) => data(`r${i}`, i ? `input = terraform_data.r${i >> 2}.id` : ""));
  const folder = project(t, { "main.tf": blocks.join("") });
  folder.terrane("plan -out=p");
  const { page } = await open(t, folder);
  assert.match(await page.locator("#omitted:visible").textContent(), /Showing 80 of 5,000 nodes/);
  assert.equal(await page.locator(".row").count(), 5000);
  await press(page, "Expand all");
  await page.locator(".line").first().waitFor();
  assert.ok((await page.locator("pre[data-paint]").count()) > 4900);
  await page.getByRole("searchbox").fill("r4321");
  assert.deepEqual(await shown(page), ["terraform_data.r4321"]);
  await page.keyboard.press("Enter");
  await node(page, "terraform_data.r4321").and(page.locator('[aria-current="true"]')).waitFor();
  await node(page, "terraform_data.r1080").waitFor();
  await page.waitForFunction(() => {
    const { x, y, width, height } = document.querySelector('.node[aria-current="true"]').getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.node[aria-current="true"]');
  });
});
