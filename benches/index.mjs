// `npm run bench` runs every part; `npm run bench -- maze page` runs some.
import { cpus } from "node:os";
import { solve } from "chageun";
import { run } from "../scripts/shell.mjs";
import { command } from "./command.mjs";
import { loops, maze, scaling } from "./library.mjs";
import { page } from "./page.mjs";
import { pathfinding } from "./pathfinding.mjs";
import { table } from "./timing.mjs";

const parts = {
  maze,
  loops,
  scaling,
  pathfinding() {
    const rows = pathfinding(solve).map(({ work, ours, peer }) => [work, ours, peer, peer / ours]);
    table(["pathfinding", "ms", "PathFinding.js, ms", "× PathFinding.js"], rows);
  },
  native: () => run("cargo", "bench", "--quiet", "--bench", "pathfinding"),
  page,
  command,
  check: () => run(process.execPath, "benches/check.mjs"),
};

const chosen = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
for (const [name, part] of Object.entries(parts)) {
  if (chosen.length === 0 || chosen.includes(name)) await part();
}
