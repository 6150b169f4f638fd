// V8's code cache, for which Node 20 has no switch.
// Each command has a cache of its own, saved as its first runs end, so it holds the functions that the command calls.
const fs = require("node:fs");
const path = require("node:path");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");
const { optimiseLessEagerly, withUsualFlags } = require("./tiering.js");

/** A cache file is a checksum, the number of runs that went into it, and V8's data. */
const headerLength = 5;
const warmingRuns = 3;
/** These run much of the code that `plan` does, so they start from its cache until they have their own. */
const planningCommands = new Set(["apply", "destroy", "import", "refresh"]);

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The same place as `userCacheDir` gives, which cannot be called before the bundle is loaded. */
function userCacheDir({ TERRANE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA, HOME }) {
  if (TERRANE_CACHE_DIR) return TERRANE_CACHE_DIR === "off" ? undefined : path.resolve(TERRANE_CACHE_DIR);
  if (process.platform === "win32") return LOCALAPPDATA && path.join(LOCALAPPDATA, "terrane", "cache");
  const base = XDG_CACHE_HOME || (HOME && path.join(HOME, process.platform === "darwin" ? "Library/Caches" : ".cache"));
  return base && path.join(base, "terrane");
}

/** Beside the bundle, or the user's own where that is read-only. Each Node has a folder, as its data suits no other. */
function cacheFolder(dist) {
  const runtime = `node-${process.versions.node}-${process.arch}`;
  if (attempt(() => fs.accessSync(dist, fs.constants.W_OK) ?? true)) return path.join(dist, "cache", runtime);
  const own = userCacheDir(process.env);
  return own && path.join(own, "code", runtime);
}

// V8 itself checks neither that the data is whole nor, beyond its length, that the source is the same.
function checksum(source, data) {
  return crc32(data, crc32(source));
}

function readCache(file, source) {
  const bytes = fs.readFileSync(file);
  const data = bytes.subarray(headerLength);
  return bytes.readUInt32LE(0) === checksum(source, data) ? { data, runs: bytes[4] } : undefined;
}

function findCache(fileOf, command, source) {
  const own = attempt(() => readCache(fileOf(command), source));
  if (own || !planningCommands.has(command)) return own;
  const borrowed = attempt(() => readCache(fileOf("plan"), source));
  return borrowed && { data: borrowed.data, runs: 0 };
}

function writeCache({ file, source, script, runs }) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const data = withUsualFlags(() => script.createCachedData());
  const header = Buffer.alloc(headerLength);
  header.writeUInt32LE(checksum(source, data));
  header[4] = Math.min(runs + 1, warmingRuns);
  const temporary = `${file}.${process.pid}`;
  try {
    fs.writeFileSync(temporary, Buffer.concat([header, data]));
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Gives the loader a way to compile. A cache that cannot be read or written only costs time. */
function cachingCompiler(dist, command) {
  const folder = cacheFolder(dist);
  const scripts = [];
  process.once("exit", (status) => {
    // A chunk that is new to this command means that the main bundle has taken new paths too.
    const isWarm = scripts.every(({ runs }) => runs >= warmingRuns);
    if (!folder || isWarm || (status !== 0 && status !== 2)) return;
    for (const entry of scripts) attempt(() => writeCache(entry));
  });
  optimiseLessEagerly();
  return (code, filename, source) => {
    const fileOf = (name) => folder && path.join(folder, `${path.basename(filename)}.${name}.v8`);
    const cache = findCache(fileOf, command, source);
    const script = withUsualFlags(() => new Script(code, { filename, cachedData: cache?.data }));
    scripts.push({ file: fileOf(command), source, script, runs: cache && !script.cachedDataRejected ? cache.runs : 0 });
    return script;
  };
}

module.exports = { cachingCompiler };
