import { spawnSync } from "node:child_process";
import * as inputs from "./inputs.mjs";
import { race, table } from "./timing.mjs";

/** @param {string[]} args @param {string} [input] */
function node(args, input) {
  const { status, stdout } = spawnSync(process.execPath, args, { input, maxBuffer: 1 << 30 });
  if (status !== 0) throw new Error(`${args.join(" ")} ended with ${status}`);
  return stdout;
}

export function command() {
  const chageun =
    (/** @type {string} */ input, /** @type {string[]} */ ...args) =>
    () =>
      node(["dist/cli/chageun.js", ...args], input);
  const times = race(
    {
      "Node alone": () => node(["-e", ""]),
      "solve a-to-b, a sample": chageun("2 162", "solve", "a-to-b"),
      "solve maze, 1,000 × 1,000": chageun(inputs.maze(1000, 0.25), "solve", "maze"),
      "solve tree-parents, a million nodes": chageun(
        inputs.tree(1e6, "random"),
        "solve",
        "tree-parents",
      ),
      "steps maze, 200 × 200 (200,000 lines)": chageun(inputs.maze(200, 0), "steps", "maze"),
    },
    5,
  );
  table(
    ["command", "ms", "× Node alone"],
    Object.entries(times).map(([name, ms]) => [name, ms, ms / times["Node alone"]]),
  );
}
