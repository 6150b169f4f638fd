import { entryFor } from "@terrane/addrs";

/** Past this many insertions and deletions, the shortest edit takes too long to find. */
const editLimit = 2000;

/**
 * A longest common subsequence, and of several the one that Terraform shows. For lists that differ in more than
 * `editLimit` places it is a common subsequence that may not be the longest.
 */
export function commonSubsequence(a: readonly number[], b: readonly number[]): number[] {
  let [start, endA, endB] = [0, a.length, b.length];
  while (endA > 0 && endB > 0 && a[endA - 1] === b[endB - 1]) [endA, endB] = [endA - 1, endB - 1];
  while (start < endA && start < endB && a[start] === b[start]) start++;
  const [x, y] = [a.slice(start, endA), b.slice(start, endB)];
  const middle = x.length === 0 || y.length === 0 ? [] : (byShortestEdit(x, y) ?? byOccurrence(x, y));
  return a.slice(0, start).concat(middle, a.slice(endA));
}

/** Myers's algorithm. Row `d` holds, for each diagonal, how far along `a` one gets with `d` edits. */
function byShortestEdit(a: readonly number[], b: readonly number[]): number[] | undefined {
  const rows: Int32Array[] = [];
  const reach = (edits: number, diagonal: number): number => rows[edits]?.[(diagonal + edits) / 2] ?? -1;
  for (let edits = 0; edits <= editLimit; edits++) {
    const row = new Int32Array(edits + 1);
    const previous = rows.at(-1);
    for (let slot = 0; slot <= edits; slot++) {
      const diagonal = 2 * slot - edits;
      let x = Math.max(slot > 0 ? (previous?.[slot - 1] ?? 0) + 1 : 0, slot < edits ? (previous?.[slot] ?? 0) : 0);
      while (x < a.length && x - diagonal < b.length && a[x] === b[x - diagonal]) x++;
      row[slot] = x;
    }
    rows.push(row);
    if (reach(edits, a.length - b.length) < a.length) continue;

    const common: number[] = [];
    for (let [x, y, left] = [a.length, b.length, edits]; x > 0 && y > 0; ) {
      const last = a[x - 1];
      if (last !== undefined && last === b[y - 1]) {
        common.push(last);
        [x, y] = [x - 1, y - 1];
      } else if (reach(--left, x - y + 1) >= x) y--;
      else x--;
    }
    return common.reverse();
  }
  return undefined;
}

interface Chain {
  readonly item: number;
  readonly position: number;
  readonly previous: Chain | undefined;
}

/** Matches the nth occurrence of each item with its nth on the other side, and keeps the longest run that is in order. */
function byOccurrence(a: readonly number[], b: readonly number[]): number[] {
  const positions = positionsByItem(b);
  const tails: Chain[] = [];
  for (const item of a) {
    const position = positions.get(item)?.pop();
    if (position === undefined) continue;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle]?.position ?? 0) < position) low = middle + 1;
      else high = middle;
    }
    tails[low] = { item, position, previous: tails[low - 1] };
  }
  const common: number[] = [];
  for (let link = tails.at(-1); link; link = link.previous) common.push(link.item);
  return common.reverse();
}

/** Where each item occurs, last first, so that `pop` gives the earliest that is left. */
export function positionsByItem<Item>(items: readonly Item[]): Map<Item, number[]> {
  const positions = new Map<Item, number[]>();
  for (const [position, item] of items.entries()) entryFor(positions, item, () => []).push(position);
  for (const list of positions.values()) list.reverse();
  return positions;
}
