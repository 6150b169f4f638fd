// The licences of the libraries that the bundle is built from, which have to travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installedPackage, readPackage, withDependencies } from "../../../scripts/packages.mjs";

const licenseFile = /^(licen[cs]e|copying|notice|third.?party)/i;
/** The LGPL only adds to the GPL, and hcl2json comes without its licence. */
const fullTexts = ["GPL-3.0", "MPL-2.0"];

function termsOf({ dir, manifest: { license, licenses, author } }) {
  const files = readdirSync(dir, { withFileTypes: true }).filter(
    (each) => each.isFile() && licenseFile.test(each.name),
  );
  if (files.length > 0) return files.map(({ name }) => readFileSync(join(dir, name), "utf8").trim()).join("\n\n");
  const name = license ?? licenses?.map(({ type }) => type).join(" or ");
  if (!name) throw new Error(`${dir} names no licence, so it cannot be bundled.`);
  return `Licence: ${name}${author ? `\nAuthor: ${author.name ?? author}` : ""}`;
}

/** Each text once, under the libraries that share it. */
export function thirdPartyLicenses(cliDir) {
  const cli = readPackage(cliDir);
  const embedded = Object.keys(cli.manifest.devDependencies).map((name) => installedPackage(name, cliDir));
  const holders = new Map();
  for (const library of withDependencies([cli, ...embedded])) {
    const { name, version } = library.manifest;
    if (/^(terrane$|@terrane\/|@types\/)/.test(name)) continue;
    const terms = termsOf(library).replaceAll("\r\n", "\n");
    holders.set(terms, (holders.get(terms) ?? new Set()).add(`${name} ${version}`));
  }
  const sections = Array.from(holders, ([terms, names]) => `${[...names].sort().join("\n")}\n\n${terms}\n`).sort();
  const appendix = fullTexts.map((name) => readFileSync(new URL(`licenses/${name}.txt`, import.meta.url), "utf8"));
  const heading = "The libraries that Terrane is built from, and their licences. See also NOTICE.\n";
  return [heading, ...sections, ...appendix].join(`\n${"=".repeat(80)}\n`);
}
