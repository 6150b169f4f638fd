// Deflate leaves the choice of matches to the compressor. These are the choices of Go's at its default level.

const windowSize = 32_768;
const shortestMatch = 4;
const longestMatch = 258;
/** A match of this length is taken without looking for a better one at the next byte. */
const eagerLength = 16;
const goodEnoughLength = 128;
const longestSearch = 128;
/** Further back than this, the shortest match costs more than its bytes do. */
const nearDistance = 4096;
const symbolsPerBlock = 16_384;
const hashBits = 17;

interface Match {
  readonly length: number;
  readonly distance: number;
}

export interface SymbolBlock {
  /** A number is a literal byte. */
  readonly symbols: readonly (number | Match)[];
  /** The bytes that they stand for, unless those have left the window. */
  readonly bytes: Uint8Array | undefined;
}

/** For each position, the nearest earlier one whose next four bytes have the same hash; or -1. */
function hashChains(data: Uint8Array): Int32Array {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const latest = new Int32Array(1 << hashBits).fill(-1);
  const earlier = new Int32Array(data.length).fill(-1);
  for (let at = 0; at + shortestMatch <= data.length; at++) {
    const hash = Math.imul(view.getUint32(at), 0x1e35a7bd) >>> (32 - hashBits);
    earlier[at] = latest[hash] ?? -1;
    latest[hash] = at;
  }
  return earlier;
}

function bestMatch(data: Uint8Array, earlier: Int32Array, at: number, floor: number): Match | undefined {
  const limit = Math.min(longestMatch, data.length - at);
  let best: Match | undefined;
  let from = earlier[at] ?? -1;
  for (let tries = longestSearch; tries > 0 && from >= floor; tries--, from = earlier[from] ?? -1) {
    const toBeat = best?.length ?? shortestMatch - 1;
    if (data[from + toBeat] !== data[at + toBeat]) continue;
    let length = 0;
    while (length < limit && data[from + length] === data[at + length]) length++;
    if (length <= toBeat || (length === shortestMatch && at - from > nearDistance)) continue;
    best = { length, distance: at - from };
    if (length >= Math.min(limit, goodEnoughLength)) break;
  }
  return best;
}

export function* symbolBlocks(data: Uint8Array): Generator<SymbolBlock> {
  const earlier = hashChains(data);
  let symbols: (number | Match)[] = [];
  let blockStart = 0;
  // Go holds two windows of input and drops the older when it nears their end, which cuts some searches short.
  let oldestHeld = 0;
  const search = (at: number, toBeat: number): Match | undefined => {
    const heldEnd = oldestHeld + 2 * windowSize;
    if (heldEnd < data.length && heldEnd - at < shortestMatch + longestMatch) oldestHeld += windowSize;
    if (toBeat >= eagerLength || toBeat >= data.length - at) return undefined;
    return bestMatch(data, earlier, at, Math.max(oldestHeld, at - windowSize));
  };
  for (let at = 0, match = search(0, 0); at < data.length; ) {
    const next = search(at + 1, match?.length ?? 0);
    const taken = match && match.length >= (next?.length ?? 0) ? match : undefined;
    symbols.push(taken ?? data[at] ?? 0);
    at += taken?.length ?? 1;
    if (symbols.length === symbolsPerBlock || at === data.length) {
      yield { symbols, bytes: blockStart >= oldestHeld ? data.subarray(blockStart, at) : undefined };
      [symbols, blockStart] = [[], at];
    }
    match = taken ? search(at, 0) : next;
  }
}
