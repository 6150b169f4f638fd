// Each package as its users get it: linted as a tarball, then installed and run as its README says.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { build } from "esbuild";
import { marked } from "marked";
import { root, tarballDir } from "../../scripts/packages.mjs";
import { launchBrowser } from "../features/browser.mjs";
import { offlineEnvironment } from "../reference/programs.mjs";
import { nodes, packages, run, scratch, tool } from "./outside.mjs";

/** The first block of each language in a README. */
function blocksOf(readme) {
  const blocks = marked.lexer(fs.readFileSync(readme, "utf8")).filter(({ type }) => type === "code");
  return Object.fromEntries(blocks.reverse().map(({ lang, text }) => [lang, `${text}\n`]));
}

function installWith(command) {
  const dir = scratch();
  fs.writeFileSync(join(dir, "package.json"), "{}");
  fs.cpSync(tarballDir, join(dir, "dist/packages"), { recursive: true });
  // With nowhere to ask, a Terrane package that the command leaves out is an error, and never a stranger's.
  fs.writeFileSync(join(dir, ".npmrc"), "@terrane:registry=file:none\nfetch-retries=0\nprefer-offline=true\n");
  run("bash", ["-ec", command], { cwd: dir });
  return dir;
}

/** Without `skipLibCheck`, so that every declaration has to make sense with only what was installed. */
function checkTypes(dir, file) {
  const typeRoots = [join(root, "node_modules/@types")];
  const strict = { strict: true, checkJs: true, noEmit: true };
  const compilerOptions = {
    ...strict,
    module: "nodenext",
    target: "es2023",
    lib: ["es2023"],
    types: ["node"],
    typeRoots,
  };
  fs.writeFileSync(join(dir, "tsconfig.json"), JSON.stringify({ compilerOptions, files: [file] }));
  run(tool("tsc"), ["-p", dir]);
}

async function printedInChromium(dir, file) {
  const options = { entryPoints: [join(dir, file)], bundle: true, platform: "browser", format: "esm", write: false };
  const [script] = (await build(options)).outputFiles;
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    return await page.evaluate(async (text) => {
      let printed = "";
      console.log = (...parts) => {
        printed += `${parts.join(" ")}\n`;
      };
      await import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
      return printed;
    }, script.text);
  } finally {
    await browser.close();
  }
}

/** Each of these functions rests on a library, or on a part of the platform. */
const functionsInBrowser = `
import { builtInFunctions, evaluate, formatSource, formatValue, parseExpression } from "@terrane/lang";
const host = { baseDir: "/", randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)) };
const scope = { functions: builtInFunctions({ host, phase: "apply" }), resolve: () => undefined };
for (const text of ['regex("a+", "baab")', 'textencodebase64("é", "ISO-8859-1")', 'length(bcrypt("a", 4))', 'length("👩‍💻")', 'yamldecode("a: 1").a', "9007199254740993 + 1"]) {
  console.log(formatValue(evaluate(parseExpression({ name: "", text }, []), scope, [])));
}
console.log(formatSource("a=1"));
`;

async function runsInChromium(dir, { text }) {
  assert.equal(await printedInChromium(dir, "example.mjs"), text);
}

/** What else is tested of some packages. */
const particulars = {
  addrs: { "its example runs in Chromium": runsInChromium },
  cli: {
    "examples/workspace has the right types, and runs"(dir) {
      fs.cpSync(join(root, "examples/workspace"), join(dir, "workspace"), { recursive: true });
      checkTypes(dir, "workspace/main.mjs");
      const options = { cwd: dir, env: offlineEnvironment(scratch()) };
      assert.equal(run(process.execPath, ["workspace/main.mjs"], options).stderr, "");
    },
  },
  lang: {
    "its example runs in Chromium": runsInChromium,
    async "its functions run in Chromium"(dir) {
      fs.writeFileSync(join(dir, "functions.mjs"), functionsInBrowser);
      assert.equal(await printedInChromium(dir, "functions.mjs"), '"aa"\n"6Q=="\n60\n1\n1\n9007199254740994\na = 1\n');
    },
  },
  "plugin-host": {
    "its ssh2 is the patched one"(dir) {
      const read = (home) => fs.readFileSync(join(home, "node_modules/ssh2/lib/protocol/Protocol.js"), "utf8");
      assert.equal(read(join(dir, "node_modules/@terrane/plugin-host")), read(join(root, "packages/plugin-host")));
    },
  },
  rpcapi: {
    "it has its .proto"(dir) {
      const files = (home) => fs.readdirSync(join(home, "proto"), { recursive: true }).sort();
      assert.deepEqual(files(join(dir, "node_modules/@terrane/rpcapi")), files(join(root, "packages/rpcapi")));
    },
  },
};

for (const { dir: source, folder, manifest, tarball } of packages) {
  describe(manifest.name, () => {
    const blocks = blocksOf(join(source, "README.md"));
    let dir;
    let home;
    before(() => {
      dir = installWith(blocks.sh);
      home = join(dir, "node_modules", manifest.name);
      fs.writeFileSync(join(dir, "example.mjs"), blocks.js);
    });

    test("publint and arethetypeswrong find nothing", () => {
      run(tool("publint"), ["run", tarball, "--strict"]);
      run(tool("attw"), [tarball, "--no-definitely-typed"]);
    });

    test("it has its README, licence and notice", () => {
      for (const name of ["README.md", "LICENSE", "NOTICE"]) assert.ok(fs.existsSync(join(home, name)), name);
    });

    test("the README's example has the right types", () => checkTypes(dir, "example.mjs"));

    for (const node of nodes) {
      test(`on Node ${node.version} the example prints what the README says`, () => {
        const printed = run(node.path, [join(dir, "example.mjs")], {
          cwd: scratch(),
          env: offlineEnvironment(scratch()),
        });
        assert.deepEqual(printed, { stdout: blocks.text, stderr: "" });
      });
    }

    test("require gives what import does, and every module and the libraries that it loads late can be loaded", () => {
      const script = `
        const [required, imported] = [require("${manifest.name}"), import("${manifest.name}")];
        imported.then((all) => require("node:assert").deepStrictEqual({ ...required, __esModule: true }, { ...all, __esModule: true }));`;
      run(process.execPath, ["-e", script], { cwd: dir });
      if (manifest.bin) return;
      const modules = fs.readdirSync(join(home, "lib"), { recursive: true }).filter((path) => path.endsWith(".js"));
      const texts = modules.map((path) => fs.readFileSync(join(home, "lib", path), "utf8")).join("");
      const libraries = Array.from(texts.matchAll(/\bimport\("([^.][^"]*)"\)/g), ([, name]) => name);
      const all = [...modules.map((path) => `./lib/${path}`), ...libraries];
      run(
        process.execPath,
        ["--input-type=module", "-e", `for (const each of ${JSON.stringify(all)}) await import(each);`],
        { cwd: home },
      );
    });

    for (const [title, check] of Object.entries(particulars[folder] ?? {})) test(title, () => check(dir, blocks));
  });
}
