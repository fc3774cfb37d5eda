import { scanFile } from '../files.mjs';
import { viewerTurns } from '../pictures.mjs';
import { atLeast, comparison, LEVEL } from '../tables.mjs';
import { MODEL_VIEWER, pagesOf } from '../viewers.mjs';

const TWICE = atLeast(2);
const SHORT_TASK = { text: '2×, or under 60 ms', isMet: (ratio, ours) => ratio >= 2 || ours < 60 };

/** The target against three.js for each kind of file. */
const TARGETS = {
  GLB: LEVEL,
  'binary STL': LEVEL,
  'binary PLY': LEVEL,
  '3MF': LEVEL,
  OBJ: TWICE,
  'text PLY': TWICE,
  'text STL': TWICE,
  OFF: undefined,
};

export default async function ({ stage, inTurns, chosen }) {
  const longestTask = async ({ page }, { time }) => ({
    task: await page.evaluate((time) => window.probe.longestTask(0, time), time),
  });
  const results = {};
  const row = comparison('Navigation to first picture, 1 million triangles', 'ms');
  for (const [kind, target] of chosen(TARGETS)) {
    const peers = ['three.js', 'Online3DViewer', ...(kind === 'GLB' ? [MODEL_VIEWER] : [])];
    const pages = pagesOf(peers, [await scanFile(kind, 1e6)]);
    const result = (results[kind] = await inTurns(viewerTurns(stage, pages, longestTask)));
    const { time } = result.ours;
    if (target) row(kind, time, 'three.js', result['three.js'].time, target);
    if (results.GLB) row(kind, time, `${MODEL_VIEWER}, GLB`, results.GLB[MODEL_VIEWER].time, TWICE);
    row(kind, time, 'Online3DViewer', result.Online3DViewer.time, TWICE);
  }

  const taskRow = comparison('Longest main-thread task during that load (50 ms stands for any less)', 'ms');
  for (const [kind, { ours, 'three.js': three }] of Object.entries(results)) {
    if (three) taskRow(kind, ours.task, 'three.js', three.task, SHORT_TASK);
  }
}
