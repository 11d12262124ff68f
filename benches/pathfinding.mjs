import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import PF from "pathfinding";

/** @typedef {import("../lib/index.ts").solve} Solve */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ text: string, walls: number[][], start: Point, goal: Point, diagonals: boolean }} Query */

const SIDE = 1000;
const ROUNDS = 5;

/**
 * Every Moving AI scenario in a folder.
 * @param {string} folder
 * @returns {Query[]}
 */
function scenarios(folder) {
  const lines = (/** @type {string} */ text) => text.trim().split(/\r?\n/);
  const files = readdirSync(folder).filter((file) => file.endsWith(".scen"));
  return files.flatMap((file) => {
    const text = readFileSync(join(folder, file.replace(/\.scen$/, "")), "utf8");
    const rows = lines(text).slice(4);
    const walls = rows.map((row) => [...row].map((letter) => Number(!".GS".includes(letter))));
    return lines(readFileSync(join(folder, file), "utf8"))
      .slice(1)
      .map((line) => {
        const [x = 0, y = 0, toX = 0, toY = 0] = line.split(/\s+/).slice(4).map(Number);
        return { text, walls, start: [x, y], goal: [toX, toY], diagonals: true };
      });
  });
}

/**
 * A fresh map, a quarter walls, with a route from corner to corner.
 * @param {Solve} solve
 * @returns {Query}
 */
function randomMap(solve) {
  for (;;) {
    const row = () => Array.from({ length: SIDE }, () => Number(Math.random() < 0.25));
    const walls = Array.from({ length: SIDE }, row);
    const text = `${SIDE} ${SIDE}\n${walls.map((cells) => cells.map((wall) => 1 - wall).join("")).join("\n")}`;
    if (solve("pathfinding", text) !== "-1")
      return { text, walls, start: [0, 0], goal: [SIDE - 1, SIDE - 1], diagonals: false };
  }
}

/**
 * PathFinding.js spoils its grid, so each search builds one, from rows that are already parsed.
 * @param {string} search
 * @param {Query} query
 */
function peer(search, { walls, start, goal, diagonals }) {
  const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
  const Finder = search === "a-star" ? PF.AStarFinder : PF.DijkstraFinder;
  const finder = new Finder({ diagonalMovement: diagonals ? OnlyWhenNoObstacles : Never });
  return PF.Util.pathLength(finder.findPath(...start, ...goal, new PF.Grid(walls)));
}

/**
 * A* and Dijkstra against PathFinding.js, each the best of a few rounds, in milliseconds.
 * Our time includes reading the map's text for every query. `CHAGEUN_MAPS` names the scenarios' folder.
 * @param {Solve} solve
 * @returns {{ work: string, ours: number, peer: number }[]}
 */
export function pathfinding(solve) {
  const [folder, large] = [process.env.CHAGEUN_MAPS, randomMap(solve)];
  const sets = {
    ...(folder ? { "Moving AI scenarios": scenarios(folder) } : {}),
    "1,000 × 1,000 random": [large],
    "1,000 × 1,000 random, diagonals": [{ ...large, diagonals: true }],
  };
  if (!folder) console.warn("CHAGEUN_MAPS is not set: the Moving AI scenarios are left out");

  /** @type {typeof peer} */
  const ours = (search, { text, start, goal, diagonals }) =>
    Number(solve("pathfinding", text, { search, start, goal, diagonals }));
  return Object.entries(sets).flatMap(([name, queries]) =>
    ["a-star", "dijkstra"].map((search) => {
      const row = { work: `${search}, ${name}`, ours: Infinity, peer: Infinity };
      /** @type {(side: "ours" | "peer", find: typeof peer) => number[]} */
      const time = (side, find) => {
        const began = performance.now();
        const costs = queries.map((query) => find(search, query));
        row[side] = Math.min(row[side], performance.now() - began);
        return costs;
      };
      for (let round = 0; round < ROUNDS; round++) {
        const [mine, theirs] = [time("ours", ours), time("peer", peer)];
        if (!mine.every((cost, index) => Math.abs(cost - Number(theirs[index])) < 1e-6))
          throw new Error(`${row.work}: the costs differ`);
      }
      return row;
    }),
  );
}
