// Reads a compiled package's public API, with API Extractor.
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const silent = { default: { logLevel: "none" } };

/** `outputs` says what to write, in API Extractor's own terms. */
export function extract({ dir, manifest }, outputs) {
  const entry = join(dir, "lib", "index.d.ts");
  const compilerOptions = { target: "es2023", module: "nodenext", types: ["node"], strict: true, skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(dir, "package.json"),
    configObject: {
      projectFolder: dir,
      mainEntryPointFilePath: entry,
      // Those who install the bundle have none of the other packages, so their types are part of its API.
      bundledPackages: manifest.bin
        ? Object.keys(manifest.dependencies).filter((name) => name.startsWith("@terrane/"))
        : [],
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      newlineKind: "lf",
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
      ...outputs,
    },
  });
  const messageCallback = (message) => {
    message.handled ||= message.category === "console";
  };
  const { errorCount } = Extractor.invoke(config, { localBuild: true, messageCallback });
  if (errorCount > 0) throw new Error(`The API of ${manifest.name} cannot be read.`);
}
