import type { mat4 } from 'gl-matrix';
import { project } from '../../scene/projection.js';
import type { Scene } from '../../scene/scene.js';

type Corners = number[][];

/** The part of a polygon where ax + by + cz + d ≥ 0 (Sutherland and Hodgman). */
function clip(corners: Corners, [a, b, c, d]: number[]): Corners {
  const side = ([x, y, z]: number[]) => a * x + b * y + c * z + d;
  return corners.flatMap((corner, i) => {
    const before = corners.at(i - 1)!;
    const [from, to] = [side(before), side(corner)];
    const kept = to >= 0 ? [corner] : [];
    if (from >= 0 === to >= 0) return kept;
    return [before.map((value, axis) => value + ((corner[axis] - value) * from) / (from - to)), ...kept];
  });
}

/** A polygon of unit space on the screen, as `[x, y, depth]`s, less what is nearer than the camera can see. */
export function onScreen(corners: Corners, m: mat4): Corners {
  const nearPlane = [0, 4, 8, 12].map((column) => m[column + 2] + m[column + 3]);
  return clip(corners, nearPlane).map(([x, y, z]) => {
    const point = [0, 0, 0];
    project(point, m, x, y, z);
    return point;
  });
}

export function cornersOf({ surface: { vertices, stride } }: Scene, numbers: ArrayLike<number>): Corners {
  return Array.from(numbers, (vertex) => [0, 1, 2].map((axis) => vertices[stride * vertex + axis]));
}

/** What the section and the camera leave of the polygon through some of the surface's vertices. */
export function outline(scene: Scene, matrix: mat4, numbers: ArrayLike<number>): Corners {
  const corners = cornersOf(scene, numbers);
  return onScreen(scene.look.section ? clip(corners, scene.look.section) : corners, matrix);
}
