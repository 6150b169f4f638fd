import fc from "fast-check";
import { expect, it } from "vitest";
import { evaluated } from "../../test/expressions.ts";
import { validSource } from "../../test/sources.ts";
import { anyValue } from "../../test/values.ts";
import { parseBody } from "../syntax/parse.ts";
import { formatLiteral } from "../values/value-text.ts";
import { editFile } from "./edit-file.ts";

const settings = { seed: 1, numRuns: 400 };
const open = (text) => editFile({ name: "main.tf", text });

const wrappers = [
  (inner) => inner,
  (inner) => `outer "x" { # note\n${inner}\n /* c */ }\n`,
  (inner) => `one { a = 1 /* c */ } // note\r\n\r\n/* two\nlines */ empty {}\n${inner}`,
  (inner) => `${inner}\ndoc = <<-E\n  text\n  E \nnone { /* c */ }\n# last\n`,
];
const savedFile = fc
  .tuple(validSource, fc.constantFrom(...wrappers), fc.constantFrom("", "\ufeff"), fc.boolean(), fc.boolean())
  .map(([source, wrap, mark, crlf, openEnded]) => {
    const text = crlf ? wrap(source).replace(/\r?\n/g, "\r\n") : wrap(source);
    return mark + (openEnded ? text.trimEnd() : text);
  });

const anyEdit = fc.record({
  kind: fc.constantFrom("set", "unset", "add", "remove"),
  path: fc.array(fc.nat(), { maxLength: 2 }),
  name: fc.constantFrom("a", "bb", "größe", "doc", "fresh"),
  source: fc.constantFrom("7", '"}#"', "[\n1,\n\n2]", "<<E\n}\nE", "f(<<-E\n  x\n  E\n)", "{ a = 1 }"),
  pick: fc.nat(),
});

function parsed(text) {
  const diagnostics = [];
  const body = parseBody({ name: "main.tf", text }, diagnostics);
  expect(diagnostics).toEqual([]);
  return body;
}

const textOf = ({ range }) => range.file.text.slice(range.start, range.end);
const unspaced = (text) => text.replace(/\s/g, "");

/** What the parser sees, as plain data. */
function modelOf({ attributes, blocks }) {
  return {
    attributes: Object.fromEntries(Array.from(attributes, ([name, each]) => [name, unspaced(textOf(each.expression))])),
    blocks: blocks.map(({ type, labels, body }) => ({ type, labels, ...modelOf(body) })),
  };
}

function descend(start, path, children) {
  return path.reduce((body, step) => children(body)[step % children(body).length] ?? body, start);
}

function apply(file, { kind, path, name, source, pick }) {
  const body = descend(file, path, (each) => each.blocks());
  const block = body.blocks()[pick % body.blocks().length];
  if (kind === "set") body.setExpression(name, source);
  else if (kind === "unset") body.removeAttribute(name);
  else if (kind === "add") body.addBlock(name, source);
  else if (block) body.removeBlock(block);
}

function applyToModel(model, { kind, path, name, source, pick }) {
  const body = descend(model, path, (each) => each.blocks);
  if (kind === "set") body.attributes[name] = unspaced(source);
  else if (kind === "unset") delete body.attributes[name];
  else if (kind === "add") body.blocks.push({ type: name, labels: [source], attributes: {}, blocks: [] });
  else body.blocks.splice(pick % body.blocks.length, 1);
}

it("a file that is not edited comes back as it was", () => {
  fc.assert(
    fc.property(savedFile, (text) => void expect(open(text).toString()).toBe(text)),
    settings,
  );
});

it("after any edits the file parses, and means what the edits said", () => {
  const check = (text, edits) => {
    const [file, model] = [open(text), modelOf(parsed(text))];
    for (const edit of edits) {
      apply(file, edit);
      applyToModel(model, edit);
      expect(modelOf(parsed(file.toString()))).toEqual(model);
    }
  };
  fc.assert(fc.property(savedFile, fc.array(anyEdit, { maxLength: 6 }), check), settings);
});

it("setting an argument that is there changes its expression and no other byte", () => {
  const check = (text, { path, pick }) => {
    const body = descend(parsed(text), path, ({ blocks }) => blocks.map((block) => block.body));
    const attribute = [...body.attributes.values()][pick % body.attributes.size];
    fc.pre(attribute !== undefined);
    const file = open(text);
    apply(file, { kind: "set", path, name: attribute.name, source: "changed" });
    const { start, end } = attribute.expression.range;
    expect(file.toString()).toBe(`${text.slice(0, start)}changed${text.slice(end)}`);
  };
  fc.assert(fc.property(savedFile, anyEdit, check), settings);
});

it("adding an argument or a block and later removing it gives back every byte", () => {
  const check = (text, { path, source }) => {
    const target = descend(parsed(text), path, ({ blocks }) => blocks.map((block) => block.body));
    // A one-line block that was unfolded stays so.
    fc.pre(target.range.start === 0 || /^\{[^}\n]*\n/.test(textOf(target)));
    const file = open(text);
    const body = descend(file, path, (each) => each.blocks());
    body.setExpression("added", source);
    body.addBlock("added").setExpression("x", source);
    body.removeAttribute("added");
    body.removeBlock(body.blocks("added")[0]);
    expect(file.toString()).toBe(text);
  };
  fc.assert(fc.property(savedFile, anyEdit, check), settings);
});

it("removing an argument removes the lines that it is on and no others", () => {
  const check = (text, { path, pick }) => {
    const body = descend(parsed(text), path, ({ blocks }) => blocks.map((block) => block.body));
    const attribute = [...body.attributes.values()][pick % body.attributes.size];
    fc.pre(attribute !== undefined && text.endsWith("\n") && !textOf(body).startsWith("{ a"));
    const file = open(text);
    apply(file, { kind: "unset", path, name: attribute.name });
    const start = Math.max(text.lastIndexOf("\n", attribute.range.start) + 1, text.startsWith("\ufeff") ? 1 : 0);
    expect(file.toString()).toBe(text.slice(0, start) + text.slice(text.indexOf("\n", attribute.range.end) + 1));
  };
  fc.assert(fc.property(savedFile, anyEdit, check), settings);
});

it("a value that is written is read back", () => {
  const check = (value) => {
    const file = open("b { x = 1 }\r\n");
    file.blocks()[0].setAttribute("x", value);
    const written = textOf(parsed(file.toString()).blocks[0].body.attributes.get("x").expression);
    expect(formatLiteral(evaluated(written))).toBe(formatLiteral(value));
  };
  fc.assert(fc.property(anyValue({ unknowns: false }), check), settings);
});
