/** Kept equal to the version of the `terrane` package by a test. */
export const terraneVersion = "0.1.0";
