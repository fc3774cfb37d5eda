import type { Point } from '../geometry/mesh.js';
import { eyeOf } from './projection.js';
import type { Plane, Scene } from './scene.js';

/** A cap is hatched like a section in a drawing: a line of this shade every `period` CSS pixels along x. */
export const HATCH = { period: 8, shade: 0.8 };

/** Whether a cap shows: the mesh is closed, and the eye is on the side that was cut away. */
export function isCapped({ look, inspection, view }: Scene): boolean {
  if (!look.section || !inspection || inspection.boundaryEdges || !inspection.edges) return false;
  const eye = eyeOf(view);
  return (
    look.shading !== 'wireframe' && look.section.reduce((sum, factor, i) => sum + factor * eye[i], 0) < 0
  );
}

/** A pale tint of the surface's colour, unlit, so that the cut reads as one flat face. */
export function capColor({ look, surface, texture }: Scene): Point {
  const plain =
    !surface.field &&
    !texture &&
    !(look.ownColors && (surface.layout.color || surface.layout.uv || surface.runs[0].tint));
  return (plain ? look.color.slice(0, 3) : [0.6, 0.6, 0.6]).map((value) => 0.5 + 0.45 * value) as Point;
}

/** Four `xyzw` points, in strip order, of a square on the plane that covers the unit sphere. */
export function capCorners(plane: Plane): number[] {
  const axis = plane.findIndex((factor) => factor !== 0);
  return [0, 1, 2, 3].flatMap((corner) => {
    const point = [0, 0, 0, 1];
    point[axis] = -plane[3] / plane[axis];
    point[(axis + 1) % 3] = corner & 1 ? 1 : -1;
    point[(axis + 2) % 3] = corner & 2 ? 1 : -1;
    return point;
  });
}
