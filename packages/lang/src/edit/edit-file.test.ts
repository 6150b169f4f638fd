import { DiagnosticError } from "@terrane/addrs";
import { describe, expect, it } from "vitest";
import { evaluated } from "../../test/expressions.ts";
import { editFile } from "./edit-file.ts";

const open = (text) => editFile({ name: "main.tf", text });

function edited(text, edit) {
  const file = open(text);
  edit(file, file.blocks()[0]);
  return file.toString();
}

const heredoc = "<<E\n text\nE";

describe("setting an argument", () => {
  it.each([
    ["keeps its spacing and comments", "x  /*a*/ =   1 # b\ny = 2\n", "x  /*a*/ =   9 # b\ny = 2\n"],
    ["keeps a byte order mark and CRLF", "\ufeffy = 2\r\n", "\ufeffy = 2\r\nx = 9\r\n"],
    ["adds no final newline", "y = 2 # end", "y = 2 # end\nx = 9"],
    ["replaces a heredoc", `x = ${heredoc}\ny = 2\n`, "x = 9\ny = 2\n"],
    ["adds after a heredoc", `y = ${heredoc}\n`, `y = ${heredoc}\nx = 9\n`],
    ["adds after the last argument", "y = 2\n\n# b\nb {}\n", "y = 2\nx = 9\n\n# b\nb {}\n"],
    ["adds below a file's heading", "# Heading\n", "# Heading\nx = 9\n"],
    ["fills an empty file", "", "x = 9\n"],
  ])("%s", (_, before, after) => {
    expect(edited(before, (file) => file.setExpression("x", "9"))).toBe(after);
  });

  it.each([
    ["stays on one line", "b { x = 1 }\n", "b { x = 9 }\n"],
    ["unfolds for a second argument", "b { y = 1 /*c*/ } # d\n", "b {\n  y = 1 /*c*/\n  x = 9\n} # d\n"],
    ["unfolds when it is empty", "b { /*c*/ }\r\n", "b { /*c*/\r\n  x = 9\r\n}\r\n"],
    ["is indented as its neighbours are", "b {\n    y = 1\n}\n", "b {\n    y = 1\n    x = 9\n}\n"],
    ["uses tabs where the file does", "b {}\nc {\n\ty = 1\n}\n", "b {\n\tx = 9\n}\nc {\n\ty = 1\n}\n"],
  ])("in a block %s", (_, before, after) => {
    expect(edited(before, (_file, block) => block.setExpression("x", "9"))).toBe(after);
  });

  it.each([
    ["a comment", "x = 1 # c\n", `x = ${heredoc}\n# c\n`],
    ["the end of the file", "x = 1", `x = ${heredoc}\n`],
    ["a closing brace", "b { x = 1 }\n", `b {\n  x = ${heredoc}\n}\n`],
  ])("to a heredoc keeps %s off the marker's line", (_, before, after) => {
    expect(edited(before, (file, block) => (block ?? file).setExpression("x", heredoc))).toBe(after);
  });

  it("writes a value with the file's indentation and line ending, and its text as text", () => {
    const value = evaluated('{ a = "$${b}\\n", long = [1, null] }');
    expect(edited("b {\r\n}\r\n", (_, block) => block.setAttribute("x", value))).toBe(
      'b {\r\n  x = {\r\n    a    = "$${b}\\n"\r\n    long = [1, null]\r\n  }\r\n}\r\n',
    );
  });
});

describe("removing", () => {
  it.each([
    ["an argument takes its lines and leaves those above", "# a\nx = [\n 1,\n] # b\ny = 2\n", "# a\ny = 2\n"],
    ["the first line leaves the byte order mark", "\ufeffx = 1\ny = 2\n", "\ufeffy = 2\n"],
    ["the last line adds no final newline", "y = 2\r\nx = 1", "y = 2"],
    ["the last line leaves a heredoc its newline", `y = ${heredoc}\nx = 1`, `y = ${heredoc}\n`],
    ["an argument from a one-line block", "b { x = 1 }\n", "b {}\n"],
  ])("%s", (_, before, after) => {
    expect(edited(before, (file, block) => (block ?? file).removeAttribute("x"))).toBe(after);
  });

  it("a block takes one blank line along", () => {
    const text = 'r "a" {}\n\nr "b" {\n  x = 1\n}\n\nr "c" {}\n';
    expect(edited(text, (file) => file.removeBlock(file.blocks("r", "b")[0]))).toBe('r "a" {}\n\nr "c" {}\n');
  });

  it("what is not there says so", () => {
    const file = open("a {\n  b {}\n}\n");
    expect([file.removeAttribute("x"), file.removeBlock(file.blocks()[0].blocks()[0])]).toEqual([false, false]);
    expect(file.toString()).toBe("a {\n  b {}\n}\n");
  });
});

it("blocks are added inside each other, and found by the start of their headers", () => {
  const file = open("x = 1\n");
  file.addBlock("r", "t", 'a"b').addBlock("inner").setExpression("y", "x");
  expect(file.toString()).toBe('x = 1\n\nr "t" "a\\"b" {\n  inner {\n    y = x\n  }\n}\n');
  expect(file.blocks("r", "t").map(({ labels }) => labels)).toEqual([["t", 'a"b']]);
  expect(file.blocks("r", "u")).toEqual([]);
  expect(file.blocks()[0].blocks("inner")[0].attributes()).toEqual(new Map([["y", "x"]]));
});

it.each([
  ["a second argument", (block) => block.setExpression("x", "1\ny = 2"), /one expression/],
  ["a comment", (block) => block.setExpression("x", "1 # c"), /one expression/],
  ["half an expression", (block) => block.setExpression("x", "[1,"), /expression/i],
  ["no expression", (block) => block.setExpression("x", ""), /expression/i],
  ["an argument's bad name", (block) => block.setExpression("a b", "1"), /Invalid name/],
  ["a block's bad type", (block) => block.addBlock("1"), /Invalid name/],
  ["a plain string", (block) => block.setAttribute("x", "2.0.0"), /must be a Value/],
  ["a plain null", (block) => block.setAttribute("x", null), /must be a Value/],
  ["an unknown", (block) => block.setAttribute("x", evaluated("[later.string]")), /not known/],
  ["a secret", (block) => block.setAttribute("x", evaluated("[sensitive(1)]")), /sensitive/],
])("%s is refused, and nothing changes", (_, edit, message) => {
  const file = open("b {}\n");
  expect(() => edit(file.blocks()[0])).toThrow(DiagnosticError);
  expect(() => edit(file.blocks()[0])).toThrow(message);
  expect(file.toString()).toBe("b {}\n");
});

it("a file with a syntax error, or in JSON, is not opened", () => {
  expect(() => open("b {\n")).toThrow(/Unclosed configuration block/);
  expect(() => editFile({ name: "main.tf.json", text: "{}" })).toThrow(/JSON syntax/);
});
