import { scanFile } from '../files.mjs';
import { viewerTurns } from '../pictures.mjs';
import { figure, table, times, verdict } from '../tables.mjs';
import { MODEL_VIEWER, pagesOf } from '../viewers.mjs';

export default async function ({ stage, inTurns }) {
  const paths = await Promise.all(Array.from({ length: 100 }, (_, seed) => scanFile('GLB', 2000, seed)));
  const layout = { cell: [120, 90], grid: 10 };
  // These two take a context for each model, and the browser drops all but the last 16. Waiting longer changes nothing.
  const { ours, ...peers } = await inTurns(
    viewerTurns(stage, {
      ...pagesOf(['three.js', 'Online3DViewer'], paths, { ...layout, patience: 12_000 }),
      ...pagesOf([MODEL_VIEWER], paths, layout),
    }),
  );

  const columns = ['Viewer', 'Drawn', 'Time to all', 'Ratio', 'Target', 'Met'];
  const row = table('100 different models on a page, GLB of 2,000 triangles each', columns);
  const timeOf = ({ time }) => (Number.isNaN(time) ? 'never' : figure(time, 'ms'));
  row('mesh-view', ours.drawn, timeOf(ours), '', 'all drawn', verdict(ours.drawn === 100));
  for (const [name, peer] of Object.entries(peers)) {
    const ratio = peer.time / ours.time;
    const judged = name === MODEL_VIEWER ? ['4×', verdict(ratio >= 4)] : ['', ''];
    row(name, peer.drawn, timeOf(peer), times(ratio), ...judged);
  }
}
