const plain = /^[ !#-[\]-~]*$/;
const shortEscapes = new Map([
  ['"', '\\"'],
  ["\\", "\\\\"],
  ["\x07", "\\a"],
  ["\b", "\\b"],
  ["\f", "\\f"],
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
  ["\v", "\\v"],
]);

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return shortEscapes.get(character) ?? `\\${letter}${code.toString(16).padStart(width, "0")}`;
}

const nonAscii = /[^\0-~]/;
const unprintableAscii = /["\\]|[^ -~]/g;
let unprintable: RegExp | undefined;

/** A string as Go quotes it, on which both the order of sets and the printed form of values depend. */
export function goQuote(text: string): string {
  if (plain.test(text)) return `"${text}"`;
  // A pattern with Unicode classes takes milliseconds to build, so text that is ASCII goes without.
  if (!nonAscii.test(text)) return `"${text.replace(unprintableAscii, escapeCharacter)}"`;
  unprintable ??= /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
  return `"${text.replace(unprintable, escapeCharacter)}"`;
}
