// @ts-nocheck: strict indexing would put a test for `undefined` in every inner loop.
// What a careful JavaScript programmer would write: typed arrays, no steps, and no checks on the input.
import PF from "pathfinding";

/** @param {string} text */
function numbers(text) {
  let at = 0;
  return () => {
    let code = text.charCodeAt(at);
    while (code < 48 || code > 57) code = text.charCodeAt(++at);
    let value = 0;
    for (; code >= 48 && code <= 57; code = text.charCodeAt(++at)) value = value * 10 + code - 48;
    return value;
  };
}

/** @param {string} text */
export function maze(text) {
  const next = numbers(text);
  const rows = next();
  const columns = next();
  const stride = columns + 2;
  const open = new Uint8Array((rows + 2) * stride);
  for (let r = 1, at = text.indexOf("\n") + 1; r <= rows; r++, at++) {
    for (let cell = r * stride + 1, end = cell + columns; cell < end; cell++)
      open[cell] = text.charCodeAt(at++) & 1;
  }
  const goal = rows * stride + columns;
  const queue = new Int32Array(rows * columns);
  let tail = 0;
  queue[tail++] = stride + 1;
  open[stride + 1] = 0;
  for (let head = 0, distance = 1; head < tail; distance++) {
    for (const layerEnd = tail; head < layerEnd; head++) {
      const cell = queue[head];
      if (cell === goal) return String(distance);
      tail = spread(open, queue, tail, cell, stride);
    }
  }
  return "-1";
}

function visit(open, queue, tail, cell) {
  if (open[cell] === 0) return tail;
  open[cell] = 0;
  queue[tail] = cell;
  return tail + 1;
}

function spread(open, queue, tail, cell, stride) {
  const right = visit(open, queue, tail, cell + 1);
  const down = visit(open, queue, right, cell + stride);
  const left = visit(open, queue, down, cell - 1);
  return visit(open, queue, left, cell - stride);
}

/** @param {string} text */
export function foodWaste(text) {
  const next = numbers(text);
  const rows = next();
  const stride = next() + 2;
  const count = next();
  const open = new Uint8Array((rows + 2) * stride);
  for (let i = 0; i < count; i++) open[next() * stride + next()] = 1;
  const queue = new Int32Array(count);
  let best = 0;
  for (let cell = 0; cell < open.length; cell++) {
    let tail = visit(open, queue, 0, cell);
    for (let head = 0; head < tail; head++) tail = spread(open, queue, tail, queue[head], stride);
    if (tail > best) best = tail;
  }
  return String(best);
}

/** Breadth-first search over edges that are still to be read. Returns each node's parent. */
function search(next, size, edges, root) {
  const ends = new Int32Array(2 * edges);
  const starts = new Int32Array(size + 2);
  for (let i = 0; i < ends.length; i++) {
    ends[i] = next();
    starts[ends[i]]++;
  }
  for (let node = 1; node < starts.length; node++) starts[node] += starts[node - 1];
  const neighbours = new Int32Array(2 * edges);
  for (let i = 0; i < ends.length; i++) neighbours[--starts[ends[i]]] = ends[i ^ 1];
  const parents = new Int32Array(size + 1);
  const queue = new Int32Array(size);
  queue[0] = root;
  parents[root] = root;
  for (let head = 0, tail = 1; head < tail; head++) {
    const node = queue[head];
    for (let i = starts[node], end = starts[node + 1]; i < end; i++) {
      const other = neighbours[i];
      if (parents[other] !== 0) continue;
      parents[other] = node;
      queue[tail++] = other;
    }
  }
  return parents;
}

/** @param {string} text */
export function treeParents(text) {
  const next = numbers(text);
  const size = next();
  return search(next, size, size - 1, 1)
    .subarray(2)
    .join("\n");
}

/** @param {string} text */
export function kinship(text) {
  const next = numbers(text);
  const [size, from, to] = [next(), next(), next()];
  const parents = search(next, size, next(), from);
  if (parents[to] === 0) return "-1";
  let links = 0;
  for (let person = to; person !== from; person = parents[person]) links++;
  return String(links);
}

/** @param {string} text */
export function schoolPath(text) {
  const [m, n, puddles] = JSON.parse(`[${text}]`);
  const stride = m + 1;
  const wet = new Uint8Array((n + 1) * stride);
  for (const [x, y] of puddles) wet[y * stride + x] = 1;
  const ways = new Int32Array(wet.length);
  ways[1] = 1;
  for (let y = 1; y <= n; y++) {
    for (let cell = y * stride + 1, end = cell + m; cell < end; cell++) {
      const sum = (ways[cell - 1] + ways[cell - stride]) | 0;
      if (wet[cell] === 0) ways[cell] = sum >= 1000000007 ? sum - 1000000007 : sum;
    }
  }
  return String(ways[ways.length - 1]);
}

/** @param {string} text */
export function aToB(text) {
  const [a, b] = text.split(" ").map(Number);
  const queue = new Float64Array(Math.ceil(4 * (b / a) ** 0.53));
  queue[0] = a;
  for (let head = 0, tail = 1, distance = 1; head < tail; distance++) {
    for (const layerEnd = tail; head < layerEnd; head++) {
      const number = queue[head];
      if (number === b) return String(distance);
      if (number * 2 <= b) queue[tail++] = number * 2;
      if (number * 10 + 1 <= b) queue[tail++] = number * 10 + 1;
    }
  }
  return "-1";
}

/** @param {string} text */
export function mazeByPathFindingJs(text) {
  const [size, ...rows] = text.trim().split("\n");
  const [height, width] = size.split(" ").map(Number);
  const grid = new PF.Grid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      if (rows[y].charCodeAt(x) === 48) grid.setWalkableAt(x, y, false);
  }
  return String(
    new PF.BreadthFirstFinder().findPath(0, 0, width - 1, height - 1, grid).length || -1,
  );
}
