// With a least length in it, this pattern would overflow the stack on a long text.
const base64 = /[A-Za-z0-9+/]+/g;
const shortestRun = 12;
const mostUnzipped = 16 * 2 ** 20;

function unzipped(bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return process.getBuiltinModule("node:zlib").gunzipSync(bytes, { maxOutputLength: mostUnzipped });
  } catch {
    // It only began like gzip, or is beyond the limit.
    return bytes;
  }
}

/** What the parts of a text that may be Base64 stand for, gzipped or not, as a machine's user data is. */
export function unpackedFrom(text: string): string[] {
  const runs = (text.match(base64) ?? []).filter(({ length }) => length >= shortestRun);
  return runs.map((run) => unzipped(Buffer.from(run, "base64")).toString());
}
