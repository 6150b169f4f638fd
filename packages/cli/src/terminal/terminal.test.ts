import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Input } from "./input.ts";
import { OutputBatcher } from "./output.ts";

test("one turn's writes leave together by the next, in their order across streams", async () => {
  const writes: string[] = [];
  const batcher = new OutputBatcher();
  const open = (name: string) =>
    batcher.output({ isTerminal: false, columns: undefined, write: (text) => writes.push(`${name} ${text}`) });
  const [out, err] = [open("out"), open("err")];
  out.write("a");
  out.write("b");
  err.write("c");
  out.write("d");
  await nextTurn();
  expect(writes).toEqual(["out ab", "err c", "out d"]);
});

test("lines that arrive together answer one prompt each", async () => {
  const stream = new PassThrough().end("one\r\ntwo\nlast");
  const input = new Input(() => stream, new AbortController().signal);
  const lines = [await input.readLine(), await input.readLine(), await input.readLine(), await input.readLine()];
  expect(lines).toEqual(["one", "two", "last", undefined]);
});

test("an interrupt ends a prompt, and half an answer is no answer", async () => {
  const [stream, interruption] = [new PassThrough(), new AbortController()];
  stream.write("yes");
  const line = new Input(() => stream, interruption.signal).readLine();
  await nextTurn();
  interruption.abort();
  expect(await line).toBeUndefined();
});

test("a secret is read with the terminal's echo off, and can be corrected", async () => {
  const modes: boolean[] = [];
  const stream = Object.assign(new PassThrough(), { isTTY: true, setRawMode: (raw: boolean) => modes.push(raw) });
  stream.write("pasé\x7fs\r");
  expect(await new Input(() => stream, new AbortController().signal).readSecret()).toBe("pass");
  expect(modes).toEqual([true, false]);
});

test("a status line stays below both streams, keeps off an unfinished line, and is gone at the end", () => {
  let screen = "";
  const batcher = new OutputBatcher();
  const write = (text: string) => {
    screen += text;
  };
  const [out, err] = [1, 2].map(() => batcher.output({ isTerminal: true, columns: 80, write }));
  const after = (action: () => void) => {
    action();
    batcher.flush();
    return screen
      .split("\n")
      .map((line) => line.split("\r\x1b[K").at(-1))
      .join("\n");
  };
  expect(after(() => out.setStatus(() => "busy"))).toBe("busy");
  expect(after(() => err.line("oops"))).toBe("oops\nbusy");
  expect(after(() => out.write("half"))).toBe("oops\nhalf");
  expect(after(() => out.line(" done"))).toBe("oops\nhalf done\nbusy");
  expect(after(() => batcher.close())).toBe("oops\nhalf done\n");
});
