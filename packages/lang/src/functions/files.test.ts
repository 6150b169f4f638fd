import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { diskHost, outcome, refusal } from "../../test/disk-functions.ts";

const dir = mkdtempSync(join(tmpdir(), "terrane-test-"));
afterAll(() => rmSync(dir, { recursive: true }));
mkdirSync(join(dir, "tree/sub/deep"), { recursive: true });
for (const name of ["a.txt", ".hidden", "sub/b.json", "sub/deep/c.txt"]) writeFileSync(join(dir, "tree", name), "abc");
writeFileSync(join(dir, "wide.txt"), "\ufeffa", "utf16le");
symlinkSync("tree/sub", join(dir, "link"));
symlinkSync("nowhere", join(dir, "dangling"));
const host = diskHost(dir);

it.each([
  ['file("absent/../tree//a.txt")', "abc"],
  ['filebase64("wide.txt")', "//5hAA=="],
  ['filemd5("tree/a.txt")', "900150983cd24fb0d6963f7d28e17f72"],
  ['[fileexists("tree/a.txt"), fileexists("absent/a"), fileexists("dangling")]', [true, false, false]],
  ['fileset("tree", "*")', [".hidden", "a.txt"]],
  ['fileset("tree", "**/*.txt")', ["a.txt", "sub/deep/c.txt"]],
  ['fileset(".", "l?nk/**")', ["link/b.json", "link/deep/c.txt"]],
  ['fileset("tree/sub", "../{[^b-z],x}.*")', ["../a.txt"]],
  ['fileset("absent", "*")', []],
  ['[basename("a/b/"), basename(""), dirname("a//b/../c/d"), dirname("/a")]', ["b", ".", "a/c", "/"]],
  ['[abspath("x/../y"), abspath("/..")]', [`${dir}/y`, "/"]],
  ['[pathexpand("~/a/../b"), pathexpand("a/~")]', ["/home/someone/b", "a/~"]],
])("%s has its result", (text, expected) => expect(outcome(text, { host })).toEqual(expected));

it.each([
  ['file("absent")', "no such file"],
  ['file("tree")', "it is a folder"],
  ['file("wide.txt")', "it is UTF-16"],
  ['fileexists("tree")', "is a folder, not a file"],
  ['fileset("tree", "[a")', "never closed"],
  ['fileset(".", "d*")', "a link to nothing"],
  ['pathexpand("~other/a")', "your own home folder"],
])("%s is refused: %s", (text, reason) => expect(refusal(text, { host })).toContain(reason));

it("a file may not change between a plan and its apply", () => {
  const results = new Map<string, string>();
  writeFileSync(join(dir, "changing"), "before");
  expect(outcome('file("changing")', { host, results, phase: "plan" })).toBe("before");
  writeFileSync(join(dir, "changing"), "after");
  expect(refusal('file("changing")', { host, results, phase: "apply" })).toContain("has changed");
});

it.each([
  ['abspath("a\\\\..\\\\b")', "C:/work/b"],
  ['[abspath("D:\\\\x"), abspath("/x"), abspath("../..")]', ["D:/x", "C:/x", "C:/"]],
  ['abspath("\\\\\\\\server\\\\share\\\\..\\\\x")', "//server/share/x"],
  ['[basename("C:\\\\a\\\\b.txt"), dirname("C:/a/b/c"), dirname("C:/a")]', ["b.txt", "C:\\a\\b", "C:\\"]],
  ['pathexpand("~/.ssh")', "C:\\Users\\me\\.ssh"],
  ['[file("tree\\\\a.txt"), file("C:/work/tree/a.txt")]', ["abc", "abc"]],
  ['[fileset("tree\\\\sub", "**/*.txt"), fileset("C:\\\\work", "w*")]', [["deep/c.txt"], ["wide.txt"]]],
])("on Windows, %s knows of volumes and backslashes", (text, expected) => {
  const here = (path) => path.replace(/^C:\/work/, dir);
  const windows = {
    ...host,
    baseDir: "C:\\work",
    homeDir: "C:\\Users\\me",
    readFile: (path) => host.readFile(here(path)),
    fileKind: (path) => host.fileKind(here(path)),
    listDirectory: (path) => host.listDirectory(here(path)),
  };
  expect(outcome(text, { host: windows })).toEqual(expected);
});
