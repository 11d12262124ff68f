import { test } from "@playwright/test";
import { which } from "../scripts/shell.mjs";

/** Skips the test, by name, where a system tool is missing. CI allows no skip. */
export function needs(...programs) {
  const missing = programs.filter((program) => !which(program)).join(", ");
  if (missing && process.env.CHAGEUN_NO_SKIP) throw new Error(`${missing} is not installed`);
  test.skip(missing !== "", `${missing} is not installed`);
}
