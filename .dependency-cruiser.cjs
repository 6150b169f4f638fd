// The architecture, as rules. docs/architecture.md gives the reasons.
const domain = ["addrs", "lang", "configs", "states", "plans"];
const belowBackends = [...domain, "core", "registry", "plugin-host"];

/** What each package may import. */
const layers = {
  addrs: [],
  lang: ["addrs"],
  configs: ["addrs", "lang"],
  states: ["addrs", "lang"],
  plans: ["addrs", "lang", "configs", "states"],
  core: domain,
  registry: ["addrs"],
  "plugin-host": [...domain, "registry", "core"],
  backends: [...belowBackends, "stacks"],
  stacks: [...domain, "core"],
  rpcapi: [...belowBackends, "backends", "stacks"],
  cli: [...belowBackends, "backends", "stacks", "rpcapi"],
};

const tests = "\\.test\\.ts$|^packages/[^/]+/test/";
const outsideWorld = "fs|child_process|cluster|worker_threads|process|net|tls|dgram|dns|http|https|http2|tty|readline";

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([name, allowed]) =>
      rule(
        `layer-${name}`,
        `${name} may import ${allowed.join(", ") || "no other package"}.`,
        { path: `^packages/${name}/` },
        { path: "^packages/", pathNot: `^packages/(${[name, ...allowed].join("|")})/` },
      ),
    ),
    rule(
      "unlisted-package",
      "A new package needs its place in the table of layers.",
      { path: "^packages/", pathNot: `^packages/(${Object.keys(layers).join("|")})/` },
      {},
    ),
    rule(
      "no-cycle",
      "Modules must not need each other at run time. Types may refer to each other.",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
    rule(
      "past-exports",
      "Import another package by its name, never by a path into it.",
      { path: "^packages/([^/]+)/" },
      { path: "^packages/", pathNot: "^packages/$1/", dependencyTypes: ["local"] },
    ),
    rule(
      "unresolvable",
      "This is not among the package's dependencies, or not among that dependency's exports.",
      {},
      { couldNotResolve: true },
    ),
    rule(
      "runs-in-a-browser",
      "addrs and lang import nothing from Node: files and hashes reach them through a host interface.",
      { path: "^packages/(addrs|lang)/", pathNot: tests },
      { dependencyTypes: ["core"] },
    ),
    rule(
      "core-has-no-io",
      "core starts no process, opens no socket or file, and prints nothing: that goes through its ports.",
      { path: "^packages/core/", pathNot: tests },
      { dependencyTypes: ["core"], path: `^(node:)?(${outsideWorld})(/|$)` },
    ),
  ],
  options: {
    exclude: { path: "^packages/[^/]+/(lib|dist|node_modules)/|/fixtures/" },
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["terrane-source", "import", "require", "node", "default", "types"],
      mainFields: ["main", "module", "types"],
    },
  },
};
