import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { type Sandbox, sandbox } from "./harness.ts";

const bin = fileURLToPath(new URL("../bin/", import.meta.url));
const program = (word: string): string => `exports.say = () => console.log("${word}", require("chunk:part.cjs").n);`;
const cacheFile = `cache/node-${process.versions.node}-${process.arch}/main.cjs.plan.v8`;

function built(): Sandbox {
  return sandbox({ "main.cjs": program("old"), "part.cjs": "exports.n = 1;" });
}

function start({ dir }: Sandbox): string {
  const script = `const [, bin, dist] = process.argv;
    const compile = require(bin + "code-cache.js").cachingCompiler(dist, "plan");
    require(bin + "loader.js").createLoader(dist, compile)("main.cjs").say();`;
  const { stdout, stderr } = spawnSync(process.execPath, ["-e", script, bin, dir], { encoding: "utf8" });
  return stdout + stderr;
}

test("a command's first runs warm its code cache, and later ones leave it alone", () => {
  const box = built();
  const runsCounted = [1, 2, 3, 4].map(() => {
    expect(start(box)).toBe("old 1\n");
    return readFileSync(join(box.dir, cacheFile))[4];
  });
  expect(runsCounted).toEqual([1, 2, 3, 3]);
});

test("a first apply starts from the cache of plan, and a first fmt from nothing", () => {
  const { dir } = built();
  const script = `const [, bin, dist, command] = process.argv;
    const compile = require(bin + "code-cache.js").cachingCompiler(dist, command);
    process.stdout.write(String(compile("1", "main.cjs", "1").cachedDataRejected === false));`;
  const startsWarm = (command: string): string =>
    spawnSync(process.execPath, ["-e", script, bin, dir, command], { encoding: "utf8" }).stdout;
  expect(["plan", "apply", "fmt", "fmt"].map(startsWarm)).toEqual(["false", "true", "false", "true"]);
});

test("the cache of another build of the same length is not used", () => {
  const box = built();
  start(box);
  box.write({ "main.cjs": program("new") });
  expect(start(box)).toBe("new 1\n");
});

test("a damaged cache is not used", () => {
  const box = built();
  start(box);
  const bytes = readFileSync(join(box.dir, cacheFile));
  writeFileSync(join(box.dir, cacheFile), bytes.fill(0xff, 100));
  expect(start(box)).toBe("old 1\n");
});

test("a cache that cannot be written is done without", () => {
  const box = built();
  box.write({ cache: "a file where the folder should be" });
  expect(start(box)).toBe("old 1\n");
});
