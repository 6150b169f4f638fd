// Whatever the pages name exists: links, commands, flags and scripts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { readPackage, root } from "../../scripts/packages.mjs";
import { pages } from "./pages.mjs";

/** Flags that the pages name as another program's: npm's, grpcurl's, and one that only Terraform has. */
const foreignFlags = ["-g", "-max-msg-sz", "-cloud-run"];

const flagsIn = (text) => Array.from(text.matchAll(/(?<=^|[\s[|])-[a-z][\w-]*/g), ([flag]) => flag);

/** Each command's flags and subcommands, from its help. */
function readCommands(words = [], commands = new Map()) {
  const program = join(root, "packages/cli/bin/terrane.js");
  const help = execFileSync(process.execPath, [program, ...words, "-help"], { encoding: "utf8" });
  const list = /^(?:Commands|Subcommands):\n((?: .*\n)+)/m.exec(help)?.[1] ?? "";
  const flags = [
    "-help",
    "-no-color",
    ...foreignFlags,
    ...Array.from(help.matchAll(/(?:^ {2}|^ +|, )(-[a-z][\w-]*)/gm), ([, flag]) => flag),
  ];
  commands.set(words.join(" "), { flags, isGroup: / COMMAND /.test(help.split("\n")[0]) });
  for (const [, word] of list.matchAll(/^ {2}([a-z-]+)/gm)) readCommands([...words, word], commands);
  return commands;
}

const commands = readCommands();
const everyFlag = new Set([...commands.values()].flatMap(({ flags }) => flags));
const { scripts: npmScripts } = readPackage(root).manifest;

/** What is wrong with the words that follow `terrane`. */
function problemsOfCall(call) {
  let name = "";
  const problems = [];
  for (const word of call.trim().split(/\s+/)) {
    const { flags, isGroup } = commands.get(name);
    const longer = `${name} ${word}`.trim();
    if (commands.has(longer)) name = longer;
    else if (isGroup && /^[a-z][a-z-]*$/.test(word)) return [`terrane ${longer}`];
    // A placeholder for the command: the flags that follow could be anyone's.
    else if (isGroup && /^[A-Z]/.test(word)) break;
    else
      problems.push(
        ...flagsIn(word)
          .filter((flag) => !flags.includes(flag))
          .map((flag) => `terrane ${name} ${flag}`),
      );
  }
  return problems;
}

function problemsOfCode(code) {
  const bare = code.replace(/'[^']*'|"[^"]*"| #.*/g, "").replaceAll("\\\n", " ");
  return [
    ...Array.from(bare.matchAll(/(?:^|[|&;(]|^\w+=\S+) *terrane( [^\n|&;<>)]*)/gm), ([, call]) =>
      problemsOfCall(call),
    ).flat(),
    ...Array.from(bare.matchAll(/npm run ([\w:-]+)/g), ([, name]) =>
      name in npmScripts ? [] : [`npm run ${name}`],
    ).flat(),
    ...(bare.match(/(?<![\w/])(?:conformance|examples|scripts)\/[\w./-]*[\w/](?![\w./-]*[*A-Z])/g) ?? []).filter(
      (path) => !/[A-Z]{4}/.test(path) && !existsSync(join(root, path)),
    ),
  ];
}

/** In running text, a command often goes without the program's name, and a flag without the command's. */
function problemsOfSpan(span) {
  if (span.startsWith("-")) return flagsIn(span).filter((flag) => !everyFlag.has(flag));
  const isCall = commands.has(span.split(" ")[0]) && flagsIn(span).length > 0;
  return problemsOfCode(isCall ? `terrane ${span}` : span);
}

function isBroken(link, from) {
  if (/^[a-z]+:/.test(link)) return false;
  const [target, anchor] = decodeURI(link).split("#");
  const path = target ? posix.join(posix.dirname(from), target) : from;
  if (anchor === undefined) return !existsSync(join(root, path));
  return !pages.find((page) => page.path === path)?.anchors.includes(anchor);
}

test("the check itself finds what does not exist", () => {
  const code = "terrane plan -out=x -outt\nterrane state lst\nnpm run nothing\nterrane -chdir=a show -json | jq -r .";
  assert.deepEqual(problemsOfCode(code), ["terrane plan -outt", "terrane state lst", "npm run nothing"]);
  assert.deepEqual(["-nothing", "fmt -out", "-target=a"].flatMap(problemsOfSpan), ["-nothing", "terrane fmt -out"]);
  const links = ["setup.md#platforms", "setup.md#none", "none.md"];
  assert.deepEqual(
    links.map((link) => isBroken(link, "docs/commands.md")),
    [false, true, true],
  );
});

for (const { path, links, spans, scripts } of pages) {
  test(`${path} names only what exists`, () => {
    const missing = [
      ...links.filter((link) => isBroken(link, path)),
      ...spans.flatMap(problemsOfSpan),
      ...scripts.flatMap(({ text }) => problemsOfCode(text)),
    ];
    assert.deepEqual(missing, []);
  });
}
