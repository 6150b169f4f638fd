export { sameSensitivity } from "../objects/sensitivity.ts";
export { readableValue } from "../objects/stored-form.ts";
