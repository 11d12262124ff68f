import { readFileSync } from "node:fs";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), "utf8"));

export const answers = read("answers");
export const pasted = read("pasted");
/** What each released format version wrote. Entries are added, and never changed. */
export const stored = read("stored");

export const SIX = ["school-path", "maze", "a-to-b", "food-waste", "kinship", "tree-parents"];
export const PROBLEMS = [...SIX, "pathfinding"];
