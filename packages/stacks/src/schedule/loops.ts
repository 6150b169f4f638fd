/** For each name, those that it waits for. */
export type Edges = Map<string, string[]>;

export function connect(edges: Edges, from: string, to: string): void {
  if (!edges.get(from)?.push(to)) edges.set(from, [to]);
}

/** What can be reached from `start` and is not yet `seen`. Outside a loop, each comes after those that it leads to. */
function* explore(edges: Edges, start: string, seen: Set<string>): Generator<string> {
  const path: [string, Iterator<string>][] = [];
  const enter = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    path.push([name, (edges.get(name) ?? []).values()]);
  };
  enter(start);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top[1].next();
    if (next.done) {
      path.pop();
      yield top[0];
    } else enter(next.value);
  }
}

function finishingOrder(edges: Edges): string[] {
  const seen = new Set<string>();
  return [...edges.keys()].flatMap((start) => [...explore(edges, start, seen)]);
}

/** The same edges, less one of each loop. */
export function withoutLoops(edges: Edges): Edges {
  const [kept, earlier]: [Edges, Set<string>] = [new Map(), new Set()];
  for (const name of finishingOrder(edges)) {
    for (const other of edges.get(name) ?? []) if (earlier.has(other)) connect(kept, name, other);
    earlier.add(name);
  }
  return kept;
}

/** The edges of `firm`, which has no loop, and those of `wished` that would be on none. */
export function withWishes(firm: Edges, wished: Edges): Edges {
  if (wished.size === 0) return firm;
  const [all, reversed]: [Edges, Edges] = [new Map(), new Map()];
  for (const [from, others] of [...firm, ...wished]) {
    for (const to of others) {
      connect(all, from, to);
      connect(reversed, to, from);
    }
  }
  // Kosaraju's algorithm: two names are on one loop if they get the same leader.
  const [leaders, seen] = [new Map<string, string>(), new Set<string>()];
  for (const leader of finishingOrder(all).reverse())
    for (const name of explore(reversed, leader, seen)) leaders.set(name, leader);

  const kept: Edges = new Map(Array.from(firm, ([from, others]) => [from, [...others]]));
  for (const [from, others] of wished)
    for (const to of others) if (leaders.get(from) !== leaders.get(to)) connect(kept, from, to);
  return kept;
}
