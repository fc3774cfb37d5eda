import { pickAt, type Hit } from '../scene/pick.js';
import type { Viewer } from './viewer.js';

/** What the element shows at a point of the window. */
export async function pick(viewer: Viewer, clientX: number, clientY: number): Promise<Hit | null> {
  const { loading, viewport } = viewer;
  const size = viewport.measure();
  if (!loading.shown || !size) return null;
  // Taken before the wait, during which the mesh may turn and the page scroll.
  const scene = viewer.scene(...size)!;
  const { left, top, width, height } = viewport.holder.getBoundingClientRect();
  scene.rays = await loading.shown.figures.rays();
  return pickAt(scene, ((clientX - left) * size[0]) / width, ((clientY - top) * size[1]) / height);
}
