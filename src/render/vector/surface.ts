import { pathThrough, type PathMark } from '../../scene/marks.js';
import { screenMatrix } from '../../scene/projection.js';
import type { Scene } from '../../scene/scene.js';
import { capMarks } from './cap.js';
import { paintingOrder } from './order.js';
import { outline } from './outline.js';
import { rasterOf } from './raster.js';
import { shaderOf } from './shade.js';

/** A stroke in a polygon's own colour closes the hairline that antialiasing leaves between neighbours. */
const SEAM = 1;

/** The polygons or points in sight, each in its lit colour, back to front. `detail` is samples to a pixel. */
export function surfaceMarks(scene: Scene, detail: number): PathMark[] {
  const { surface, model, look } = scene;
  if (look.shading === 'wireframe' && !surface.spacing) return [];
  const { indices, offsets } = model.mesh;
  const raster = rasterOf(scene, surface, detail);
  const shade = shaderOf(scene, surface);
  const matrix = screenMatrix(scene.view);

  const firstTriangle = (face: number) => (offsets && !surface.spacing ? offsets[face] - 2 * face : face);
  const faceOf = new Uint32Array(raster.count);
  for (let face = 0, item = 0; item < faceOf.length; face++) {
    for (const end = firstTriangle(face + 1); item < end; item++) faceOf[item] = face;
  }

  const dot = (point: number): PathMark => ({
    path: `${pathThrough([0, 1].map((axis) => raster.places[3 * point + axis] / raster.detail))}h0.01`,
    stroke: shade(point, 1, false),
    width: (2 * raster.radius) / raster.detail,
  });
  const polygon = (corners: Uint32Array, first: number, count: number, away: boolean): PathMark => {
    const path = `${pathThrough(outline(scene, matrix, corners).flatMap(([x, y]) => [x, y]))}z`;
    const fill = shade(first, count, away);
    return fill[3] < 1
      ? { path, fill }
      : { path, fill, stroke: fill, width: Math.max(SEAM, 1.4 / raster.detail) };
  };
  const polygons = (face: number): PathMark[] => {
    const first = firstTriangle(face);
    const away = Array.from({ length: firstTriangle(face + 1) - first }, (_, i) =>
      raster.facesAway(first + i),
    );
    if (offsets && away.every((one) => one === away[0])) {
      return [polygon(indices.subarray(offsets[face], offsets[face + 1]), first, away.length, away[0])];
    }
    // A bent face that folds over on the screen has no simple outline. It is painted as triangles, all as the front.
    const folded = away.includes(false);
    return away.map((_, i) =>
      polygon(surface.indices.subarray(3 * (first + i), 3 * (first + i + 1)), first + i, 1, !folded),
    );
  };

  const order = paintingOrder(raster, faceOf);
  const marks = surface.spacing ? order.map(dot) : order.flatMap(polygons);
  return [...marks.filter(({ path, fill }) => path !== 'Mz' && fill?.[3] !== 0), ...capMarks(scene)];
}
