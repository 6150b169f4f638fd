import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "../page/graph/layout.ts";
import { foldedAtFirst, sceneOf } from "../page/graph/scene.ts";
import { reachable } from "../page/plan.ts";
import { modulesAround } from "../src/views/address-text.ts";
import { blocksOf } from "../src/views/page/blocks.ts";

const block = fc.record({
  calls: fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 3 }),
  needs: fc.array(fc.nat(), { maxLength: 3 }),
  isFolded: fc.boolean(),
});

/** Loops are allowed only if asked for: what is deleted may contradict what is created. */
function resourcesOf(blocks, hasLoops) {
  const resources = blocks.map(({ calls }, i) => {
    const address = `${calls.map((call) => `module.${call}.`).join("")}x_y.r${i}`;
    return { address, modules: modulesAround(address), needs: [], neededBy: [], rows: [] };
  });
  for (const [i, resource] of resources.entries()) {
    for (const need of new Set(blocks[i].needs.map((n) => resources[n % (hasLoops ? blocks.length : i)]))) {
      if (!need || need === resource) continue;
      resource.needs.push(need);
      need.neededBy.push(resource);
    }
  }
  return resources;
}

const unfocused = { selected: undefined, trail: new Map(), matches: () => true };
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const holds = (a, b) => a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;

test("however modules nest and fold, each node has a place of its own inside its modules", () => {
  const blocks = fc.array(block, { minLength: 1, maxLength: 16, size: "max" });
  fc.assert(
    fc.property(blocks, fc.boolean(), fc.constantFrom("TB", "LR"), (given, hasLoops, direction) => {
      const resources = resourcesOf(given, hasLoops);
      const folded = new Set(resources.flatMap(({ modules }, i) => (given[i].isFolded ? modules.slice(-1) : [])));
      const scene = sceneOf(resources, folded, unfocused);
      expect(scene.nodes.flatMap((node) => node.resources).length).toBe(resources.length);
      const { boxes } = layOut(scene, direction, { width: 800, height: 600 });
      for (const node of scene.nodes) {
        const box = boxes.get(node.address);
        expect(scene.nodes.filter(({ address }) => overlap(box, boxes.get(address)))).toEqual([node]);
        expect(node.modules.filter((module) => !holds(boxes.get(module), box))).toEqual([]);
      }
    }),
    { seed: 9, numRuns: 100 },
  );
});

test("the page keeps exactly the edges that no others imply", () => {
  fc.assert(
    fc.property(fc.array(block, { maxLength: 20, size: "max" }), (given) => {
      const resources = resourcesOf(given, false);
      const names = (some) => Array.from(some, ({ address }) => address).sort();
      const closures = new Map(
        resources.map(({ address, needs }) => [address, new Set(names(reachable(needs, "needs")))]),
      );
      const blocks = blocksOf(closures);
      for (const { address, needs } of resources) {
        const implied = reachable(
          needs.flatMap((need) => need.needs),
          "needs",
        );
        const kept = blocks.find((each) => each.address === address).needs.map((index) => blocks[index]);
        expect(names(kept)).toEqual(names(needs.filter((need) => !implied.has(need))));
      }
    }),
    { seed: 9 },
  );
});

test("a module that is too large starts folded, and a graph that is too large keeps the selection", () => {
  const inside = (call, count) => Array.from({ length: count }, () => ({ calls: [call], needs: [0] }));
  const resources = resourcesOf([...inside("small", 3), ...inside("large", 500)], false);
  expect([...foldedAtFirst(resources)]).toEqual(["module.large"]);
  const selected = resources.at(-1);
  const { nodes, omitted } = sceneOf(resources, new Set(), { ...unfocused, selected });
  expect(nodes.map(({ address }) => address)).toEqual(expect.arrayContaining([selected.address, resources[0].address]));
  expect([nodes.length, omitted]).toEqual([80, 423]);
});

test("a graph whose clusters defeat dagre is still laid out", () => {
  let seed = 2;
  const call = () => {
    seed = (seed * 48271) % 2147483647;
    return "abc"[seed % 3];
  };
  const chain = Array.from({ length: 80 }, (_, i) => ({ calls: [call(), call(), call()], needs: [i - 1] }));
  const scene = sceneOf(resourcesOf(chain, false), new Set(), unfocused);
  const { boxes } = layOut(scene, "TB", { width: 800, height: 600 });
  expect([...boxes.keys()]).toEqual(scene.nodes.map(({ address }) => address));
});
