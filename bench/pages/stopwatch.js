/** Short work is repeated for this long. */
const LEAST_MS = 60;

/** The milliseconds that `work` takes, from a heap without earlier garbage. */
export async function time(work) {
  globalThis.gc();
  const start = performance.now();
  let runs = 0;
  do {
    await work();
    runs++;
  } while (performance.now() - start < LEAST_MS);
  return (performance.now() - start) / runs;
}
