import { terraneVersion as version } from "@terrane/backends";

export const terraneVersion: string = version;
