export type Environment = Readonly<Record<string, string | undefined>>;

/** Windows sets no `HOME`. */
export function homeFolder({ HOME, USERPROFILE }: Environment): string | undefined {
  return (process.platform === "win32" ? HOME || USERPROFILE : HOME) || undefined;
}
