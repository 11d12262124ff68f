/** @param {number[]} values @param {number} share */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[
    Math.min(Math.floor(values.length * share), values.length - 1)
  ] ?? Number.NaN;

/**
 * The least milliseconds of each job. They take turns, so that none has the quiet moments to itself.
 * @template {Record<string, () => unknown>} Jobs
 * @param {Jobs} jobs
 * @returns {Record<keyof Jobs, number>}
 */
export function race(jobs, rounds = 7) {
  const entries = Object.entries(jobs).map(([name, job]) => ({
    name,
    job,
    times: /** @type {number[]} */ ([]),
  }));
  // The first two rounds let both compilers warm up.
  for (let round = -2; round < rounds; round++) {
    for (const { job, times } of entries) {
      const began = performance.now();
      job();
      if (round >= 0) times.push(performance.now() - began);
    }
  }
  return /** @type {Record<keyof Jobs, number>} */ (
    Object.fromEntries(entries.map(({ name, times }) => [name, Math.min(...times)]))
  );
}

/** Prints a Markdown table. @param {string[]} head @param {(string | number)[][]} rows */
export function table(head, rows) {
  const cell = (/** @type {string | number} */ value) =>
    typeof value === "number" ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : value;
  const lines = [head, head.map(() => "---"), ...rows].map(
    (row) => `| ${row.map(cell).join(" | ")} |`,
  );
  console.log(`${lines.join("\n")}\n`);
}
