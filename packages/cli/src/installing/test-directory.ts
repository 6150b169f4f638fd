import type { Flags } from "../arguments/flags.ts";

export const testDirectoryFlag = {
  "test-directory": { type: "string", value: "DIR", help: 'Cover the test files in this folder, instead of "tests".' },
} as const satisfies Flags;
