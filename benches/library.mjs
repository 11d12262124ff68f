import { execFileSync } from "node:child_process";
import { solve, trace } from "chageun";
import * as baseline from "./baselines.mjs";
import * as inputs from "./inputs.mjs";
import { race, table } from "./timing.mjs";

/** Times two ways from text to answer, which must agree. @param {string} problem @param {string} text @param {(text: string) => string} other */
function versus(problem, text, other, rounds = 7) {
  if (solve(problem, text) !== other(text)) throw new Error(`${problem}: the answers differ`);
  const repeats = Math.ceil(20 / race({ once: () => solve(problem, text) }, 1).once / 4);
  const repeated = (/** @type {() => string} */ job) => () => {
    for (let i = 0; i < repeats; i++) job();
  };
  const times = race(
    { ours: repeated(() => solve(problem, text)), theirs: repeated(() => other(text)) },
    rounds,
  );
  return {
    ours: times.ours / repeats,
    theirs: times.theirs / repeats,
    ratio: times.theirs / times.ours,
  };
}

const geometricMean = (/** @type {number[]} */ values) =>
  values.reduce((product, value) => product * value) ** (1 / values.length);

export function maze() {
  const rows = [0, 0.1, 0.2, 0.3, 0.35].map((density) => {
    const text = inputs.maze(1000, density);
    const loop = versus("maze", text, baseline.maze, 15);
    const peer = race(
      { ours: () => solve("maze", text), theirs: () => baseline.mazeByPathFindingJs(text) },
      5,
    );
    if (baseline.mazeByPathFindingJs(text) !== solve("maze", text))
      throw new Error("PathFinding.js differs");
    return [density, loop.ours, loop.ratio, peer.theirs / peer.ours];
  });
  const means = [1, 2, 3].map((column) => geometricMean(rows.map((row) => Number(row[column]))));
  table(
    ["1,000 × 1,000 maze, wall density", "ms", "× typed-array loop", "× PathFinding.js"],
    [...rows, ["geometric mean", ...means]],
  );
}

export function loops() {
  /** @type {[string, string, () => string, (text: string) => string][]} */
  const cases = [
    ["maze", "100 × 100", () => inputs.maze(100, 0.25), baseline.maze],
    ["food-waste", "a million cells, 30% waste", () => inputs.floor(1000, 0.3), baseline.foodWaste],
    ["food-waste", "a million cells, 70% waste", () => inputs.floor(1000, 0.7), baseline.foodWaste],
    [
      "tree-parents",
      "a million nodes, shuffled",
      () => inputs.tree(1e6, "random"),
      baseline.treeParents,
    ],
    ["tree-parents", "a chain of a million", () => inputs.tree(1e6, "chain"), baseline.treeParents],
    ["tree-parents", "a star of a million", () => inputs.tree(1e6, "star"), baseline.treeParents],
    ["kinship", "a million people, shuffled", () => inputs.family(1e6, "random"), baseline.kinship],
    ["kinship", "a chain of a million", () => inputs.family(1e6, "chain"), baseline.kinship],
    ["school-path", "2,000 × 2,000", () => inputs.town(2000), baseline.schoolPath],
    ["a-to-b", "1 to 10^10", () => "1 10000000000", baseline.aToB],
  ];
  const rows = cases.map(([problem, name, text, loop]) => [
    `${problem}, ${name}`,
    ...Object.values(versus(problem, text(), loop)),
  ]);
  table(["text to answer", "ms", "typed-array loop, ms", "× loop"], rows);
}

/** How much a fresh process's resident memory grows in one solve. @param {string} problem @param {string} input */
function memory(problem, input) {
  const script = `import { solve } from "chageun";
    const text = (await import("node:fs")).readFileSync(0, "utf8");
    const before = process.memoryUsage.rss();
    solve(process.argv[1], text);
    console.log((process.memoryUsage.rss() - before) / 1e6);`;
  return Number(
    execFileSync(process.execPath, ["--input-type=module", "-e", script, problem], { input }),
  );
}

export function scaling() {
  /** @type {[string, (size: number) => string][]} */
  const cases = [
    ["maze", (size) => inputs.maze(Math.round(Math.sqrt(4 * size)), 0.25)],
    ["food-waste", (size) => inputs.floor(Math.round(Math.sqrt(4 * size)), 0.5)],
    ["school-path", (size) => inputs.town(Math.round(Math.sqrt(4 * size)))],
    ["tree-parents", (size) => inputs.tree(size, "random")],
  ];
  const rows = cases.map(([problem, make]) => {
    const [small, large] = [make(1e5), make(1e6)];
    const times = race(
      { small: () => solve(problem, small), large: () => solve(problem, large) },
      5,
    );
    const [smallMb, largeMb] = [memory(problem, small), memory(problem, large)];
    const run = trace(problem, large);
    const seeks = 100;
    const { scrub } = race(
      { scrub: () => Array.from({ length: seeks }, () => run.seek(Math.random() * run.stepCount)) },
      3,
    );
    run.free();
    return [
      problem,
      times.large,
      times.large / times.small,
      largeMb,
      largeMb / smallMb,
      scrub / seeks,
      `1/${Math.round((times.large * seeks) / scrub)}`,
    ];
  });
  table(
    ["at the limit", "ms", "× a tenth of the input", "MB", "× a tenth", "seek, ms", "seek ÷ solve"],
    rows,
  );
}
