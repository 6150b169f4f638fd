const goNames = new Map(
  Object.entries({ win32: "windows", sunos: "solaris", x64: "amd64", ia32: "386", ppc64: "ppc64le" }),
);

/** As Go names it: `linux_amd64`. */
export function currentPlatform(): string {
  return [process.platform, process.arch].map((name) => goNames.get(name) ?? name).join("_");
}
