import { UNUSUAL } from './pages/meshes.js';
import { figure, table } from './tables.mjs';

const [SMALL, LARGE] = [20_000, 200_000];

/** "About ten times", with room for the larger mesh's falling out of the processor's caches. */
const MOST = 15;

/** Below a frame's time, a ratio tells of the clock and of nothing that anyone waits for. */
const FRAME_MS = 16;

function cell(small, large) {
  const text = `${figure(small)} → ${figure(large)} (${figure(large / small)}×)`;
  return large > MOST * small && large > FRAME_MS ? `**${text}**` : text;
}

/** Prints how each time grows with each unusual mesh. `timeSizes(kind, sizes)` gives a set of times for each size. */
export async function growthTable(title, chosen, timeSizes) {
  const kinds = chosen(UNUSUAL).map(([kind]) => kind);
  const columns = [];
  for (const kind of kinds) columns.push(await timeSizes(kind, [SMALL, LARGE]));
  const sizes = `ms at ${figure(SMALL)} → ${figure(LARGE)} triangles or points`;
  const row = table(`${title}: ${sizes}; bold past ${MOST}×`, ['Work', ...kinds]);
  for (const work of Object.keys(columns[0]?.[0] ?? {})) {
    row(work, ...columns.map(([small, large]) => cell(small[work], large[work])));
  }
}

export const timeAll = (page, ...inputs) => page.evaluate((inputs) => window.timeAll(...inputs), inputs);
