import { scanFile } from '../files.mjs';
import { workersDone } from '../frames.mjs';
import { viewerTurns } from '../pictures.mjs';
import { atLeast, comparison } from '../tables.mjs';
import { inTurns } from '../turns.mjs';
import { pagesOf } from '../viewers.mjs';

const TARGETS = { 'binary STL': atLeast(2), OBJ: atLeast(2), 'binary PLY': atLeast(1), GLB: atLeast(1) };

/** Runs in a page: the megabytes of the script, its workers' included, and of the GPU's buffers. */
async function megabytesHeld() {
  const { bytes } = await performance.measureUserAgentSpecificMemory();
  return [...window.probe.buffers.values()].reduce((sum, size) => sum + size, bytes) / 1e6;
}

export default async function ({ stage, chosen }) {
  const row = comparison('Memory held for 1 million triangles, script and GPU buffers', 'MB');
  const measure = async ({ page }) => {
    await workersDone(page);
    return { held: await page.evaluate(megabytesHeld) };
  };
  for (const [kind, target] of chosen(TARGETS)) {
    const pages = pagesOf(['three.js'], [await scanFile(kind, 1e6)]);
    // It is the same every time.
    const result = await inTurns(viewerTurns(stage, pages, measure), 1);
    row(kind, result.ours.held, 'three.js', result['three.js'].held, target);
  }
}
