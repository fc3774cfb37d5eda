import { isSolid } from '../geometry/solid.js';
import { HEAVY } from '../jobs/jobs.js';
import { run } from '../jobs/run.js';
import { finished } from '../render/webgl/fence.js';
import type { Figure } from '../scene/scene.js';
import type { Surface } from '../scene/surface.js';
import type { Viewer } from './viewer.js';

/** A surface must have stayed this long, so that the steps of a slider get no levels. */
const WAIT_MS = 200;

const underWay = new WeakSet<Surface>();

/**
 * Makes a mesh that has been drawn quicker to draw again. It learns whether its back faces can be skipped and, if it
 * is heavy and the page allows a worker and WebAssembly, gets coarser levels.
 */
export async function quicken(
  { host, loading, viewport }: Viewer,
  { model, surface }: Figure,
): Promise<void> {
  model.solid ??= isSolid(model.mesh);
  if (model.stats.triangles <= HEAVY || underWay.has(surface)) return;
  underWay.add(surface);
  const shown = () =>
    host.isConnected && loading.shown?.figure.surface === surface ? loading.shown : undefined;

  // Where the CPU rasterises, the worker would hold the first picture up.
  const { gl } = viewport.screen.renderer() ?? {};
  await Promise.all([gl && finished(gl), new Promise((later) => setTimeout(later, WAIT_MS))]);

  const levels = await shown()?.figures.levels.run([surface], (signal) =>
    run('levels', [surface], { heavy: true, optional: true, signal }).catch(() =>
      signal.aborted ? undefined : [],
    ),
  );
  const { figure } = shown() ?? {};
  if (figure) figure.levels = levels;
  underWay.delete(surface);
}
