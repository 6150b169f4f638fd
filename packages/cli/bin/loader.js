// Loads the bundle and its chunks, which name each other as "chunk:NAME".
const { isAscii } = require("node:buffer");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { Script } = require("node:vm");

const compileAfresh = (code, filename) => new Script(code, { filename });

/** Gives a function that loads a file of `dist` by name. By itself it changes nothing in the process or on disk. */
function createLoader(dist, compile = compileAfresh) {
  const modules = new Map();

  function chunk(id) {
    const [kind, name] = id.split(":");
    if (kind === "lazy-chunk") return new Proxy({}, { get: (_, key) => load(name)[key] });
    return kind === "chunk" ? load(name) : undefined;
  }

  function load(name) {
    if (modules.has(name)) return modules.get(name).exports;
    const filename = path.resolve(dist, name);
    const source = fs.readFileSync(filename);
    const text = source.toString(isAscii(source) ? "latin1" : "utf8");
    const code = `(function (exports, require, module, __filename, __dirname) {${text}\n})`;
    const script = compile(code, filename, source);
    const module = { exports: {} };
    modules.set(name, module);
    const outside = createRequire(filename);
    const require = Object.assign((id) => chunk(id) ?? outside(id), outside);
    try {
      script.runInThisContext()(module.exports, require, module, filename, path.dirname(filename));
    } catch (thrown) {
      // Or the next caller would be given half a module.
      modules.delete(name);
      throw thrown;
    }
    return module.exports;
  }

  return load;
}

module.exports = { createLoader };
