#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader takes longer than `terrane version` does.
const { existsSync } = require("node:fs");
const { cachingCompiler } = require("./code-cache.js");
const { createLoader } = require("./loader.js");

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

const dist = `${__dirname}/../dist`;
// npm only warns about `engines`. An older Node would fail later, in the middle of some command.
if (!process.getBuiltinModule) refuse(`Terrane needs Node 20.19 or later, and this is ${process.version}.`);
if (!existsSync(`${dist}/terrane.cjs`)) {
  refuse('Terrane is not built. In a clone, run "npm run build"; an install from git needs npm to run scripts.');
}
const command = process.argv.slice(2).find((arg) => /^[a-z-]{1,20}$/.test(arg) && !arg.startsWith("-"));
const asksVersion =
  /^(version|--?version|-v)( --?json)?$/.test(process.argv.slice(2).join(" ")) && !process.env.COMP_LINE;
createLoader(dist, cachingCompiler(dist, command ?? "none"))(asksVersion ? "version.cjs" : "terrane.cjs").main();
