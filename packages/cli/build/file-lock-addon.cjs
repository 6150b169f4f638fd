// Stands in for require-addon inside fs-native-extensions. That library loads a dozen modules to find the binary,
// which takes a tenth of a small plan's time, and the binary is always in the same place: see assets.mjs.
const { join } = require("node:path");

module.exports = () =>
  require(join(__dirname, "../prebuilds", `${process.platform}-${process.arch}`, "fs-native-extensions.node"));
