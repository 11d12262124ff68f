// Fresh inputs on every run. Each is copied through bytes, so that it is one flat string, as a file's text is.
const flat = (/** @type {string} */ text) => Buffer.from(text).toString();
const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);

/** @template T @param {T[]} items */
function shuffled(items) {
  for (let i = items.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [items[i], items[j]] = /** @type {[T, T]} */ ([items[j], items[i]]);
  }
  return items;
}

/** A maze whose two corners are clear, so that the search gets going. @param {number} side @param {number} density */
export function maze(side, density) {
  const wall = (/** @type {number} */ sum) =>
    sum > 12 && sum < 2 * side - 14 && Math.random() < density;
  const row = (/** @type {unknown} */ _, /** @type {number} */ r) =>
    Array.from({ length: side }, (_, c) => (wall(r + c) ? 0 : 1)).join("");
  return flat(`${side} ${side}\n${Array.from({ length: side }, row).join("\n")}\n`);
}

/** @param {number} side @param {number} density */
export function floor(side, density) {
  const cells = Array.from({ length: side * side }, (_, cell) => cell).filter(
    () => Math.random() < density,
  );
  const lines = shuffled(cells).map(
    (cell) => `${Math.floor(cell / side) + 1} ${(cell % side) + 1}`,
  );
  return flat(`${side} ${side} ${lines.length}\n${lines.join("\n")}\n`);
}

/** @param {number} side */
export function town(side) {
  const puddles = Array.from({ length: 10 }, () => [2 + below(side - 2), 2 + below(side - 2)]);
  return `${side}, ${side}, ${JSON.stringify(puddles)}`;
}

/** @typedef {"random" | "chain" | "star"} Shape */

/** @param {number} size @param {Shape} shape */
function edges(size, shape) {
  const order = Array.from({ length: size }, (_, node) => node + 1);
  const names = shape === "random" ? shuffled(order) : order;
  const parent = (/** @type {number} */ child) =>
    ({ random: below(child), chain: child - 1, star: 0 })[shape];
  const lines = names.slice(1).map((name, index) => `${names[parent(index + 1)]} ${name}`);
  return (shape === "random" ? shuffled(lines) : lines).join("\n");
}

/** @param {number} size @param {Shape} shape */
export const tree = (size, shape) => flat(`${size}\n${edges(size, shape)}\n`);

/** The second person is no relative, so that the whole family is searched. @param {number} size @param {Shape} shape */
export const family = (size, shape) =>
  flat(`${size}\n1 ${size}\n${size - 2}\n${edges(size - 1, shape)}\n`);
