// The project's Markdown, as links, headings and commands.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { root } from "../../scripts/packages.mjs";

function readPage(path) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(join(root, path), "utf8")), (token) => void tokens.push(token));
  const ofType = (...types) => tokens.filter(({ type }) => types.includes(type));
  return {
    path,
    links: ofType("link", "image").map(({ href }) => href),
    anchors: ofType("heading").map(({ text }) => anchorOf(text)),
    spans: ofType("codespan").map(({ text }) => text),
    scripts: ofType("code").flatMap(scriptOf),
  };
}

/** As GitHub makes it. */
function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}

/** A block's commands, and what it says that they print. One without a language counts if it begins like a command. */
function scriptOf({ lang, text }) {
  const lines = text.split("\n");
  if (lang === "console" || (!lang && text.startsWith("$ terrane"))) {
    const commands = lines.filter((line) => line.startsWith("$ ")).map((line) => line.slice(2));
    return [{ text: commands.join("\n"), output: lines.filter((line) => !line.startsWith("$ ")) }];
  }
  const isScript = lang
    ? ["sh", "bash", "shell"].includes(lang)
    : /^(terrane|npm|node|cd|conformance\/\S+) /.test(text);
  return isScript ? [{ text, output: [] }] : [];
}

const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "*.md"];
export const pages = execFileSync("git", listing, { cwd: root, encoding: "utf8" })
  .split("\n")
  .filter((path) => path && !/\/fixtures\/|\/api\.md$/.test(path) && existsSync(join(root, path)))
  .map(readPage);
