import { createHash } from "node:crypto";

/** Puts what page-assets.mjs builds in a chunk, which only `show -html` reads. `publish` writes a chunk. */
export function planPage(publish) {
  return {
    name: "plan-page",
    setup(main) {
      main.onResolve({ filter: /\/page-assets\.mjs$/ }, async () => {
        const contents = `module.exports = ${JSON.stringify({ ...(await import("./page-assets.mjs")) })};\n`;
        const name = `plan-page-${createHash("sha256").update(contents).digest("hex").slice(0, 8)}.cjs`;
        publish(name, contents);
        return { path: `chunk:${name}`, external: true, sideEffects: false };
      });
    },
  };
}
