/** A peer whose turn takes longer than this has only the one. */
const PATIENCE_MS = 6000;

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Runs each contestant once a round, so that a slow spell of the machine falls on all of them. A turn gives an
 * object of figures; the result has the median of each figure for each contestant. An absent contestant sits out.
 */
export async function inTurns(contestants, rounds) {
  const entries = Object.entries(contestants)
    .filter(([, run]) => run)
    .map(([name, run]) => ({ name, run, turns: [], isSlow: false }));
  for (let round = 0; round < rounds; round++) {
    for (const entry of entries.filter(({ isSlow }) => !isSlow)) {
      const start = performance.now();
      entry.turns.push(await entry.run());
      entry.isSlow = entry.name !== 'ours' && performance.now() - start > PATIENCE_MS;
    }
  }
  const medians = (turns) =>
    Object.fromEntries(Object.keys(turns[0]).map((key) => [key, median(turns.map((turn) => turn[key]))]));
  return Object.fromEntries(entries.map(({ name, turns }) => [name, medians(turns)]));
}
