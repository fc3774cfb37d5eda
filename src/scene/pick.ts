import { mat4, vec3 } from 'gl-matrix';
import { firstCorner, type Point } from '../geometry/mesh.js';
import { faceNormals } from '../geometry/normals.js';
import { pointDiameter } from './material.js';
import { toSource } from './model.js';
import { project, screenMatrix } from './projection.js';
import type { Scene } from './scene.js';
import { unpackNormal } from './shading-normals.js';
import { casterOf, isKept } from './sight.js';
import { NO_VALUE } from './values.js';

/** What lies under a pixel, in the source's own numbering (from 0) and coordinates. */
export interface Hit {
  /** -1 in a point cloud, and on the cap of a section. */
  face: number;
  /** The face's vertex nearest to the point. -1 on a cap. */
  vertex: number;
  point: Point;
  /** The face's unit normal. */
  normal: Point;
  /** Under `values`, the value at the point. */
  value?: number;
}

/** `x` and `y` are CSS pixels from the picture's top left. */
export function pickAt(scene: Scene, x: number, y: number): Hit | null {
  const { model, surface, view, look } = scene;
  if (!(x >= 0 && y >= 0 && x <= view.width && y <= view.height)) return null;
  if (surface.spacing) return pickPoint(scene, x, y);

  const inverse = mat4.invert([], screenMatrix(view));
  if (!inverse) return null;
  const [from, to] = [-1, 1].map((depth) => vec3.transformMat4([], [x, y, depth], inverse) as Point);
  const direction = vec3.subtract([], to, from) as Point;
  const sighting = casterOf(scene)(from, direction, 1);
  if (!sighting) return null;
  const point = toSource(model, vec3.scaleAndAdd([], from, direction, sighting.distance));
  if (!sighting.hit)
    return { face: -1, vertex: -1, point, normal: vec3.subtract([], [0, 0, 0], look.section!) as Point };

  const { face, triangle, u, v } = sighting.hit;
  const { positions, indices, offsets } = model.mesh;
  const corners = indices.subarray(firstCorner(offsets, face), firstCorner(offsets, face + 1));
  const distanceTo = (vertex: number) => vec3.squaredDistance(sourcePosition(scene, vertex), point);
  const vertex = corners.reduce((nearest, other) =>
    distanceTo(other) < distanceTo(nearest) ? other : nearest,
  );
  const normal = [
    ...faceNormals({ positions, indices: corners, offsets: Uint32Array.of(0, corners.length) }),
  ] as Point;
  const value = valueAt(scene, surface.indices.subarray(3 * triangle, 3 * triangle + 3), [1 - u - v, u, v]);
  return { face, vertex, point, normal, ...value };
}

/** Of the points drawn over a pixel or within a few of it, the one nearest the eye. */
function pickPoint(scene: Scene, x: number, y: number): Hit | null {
  const { vertices, stride, layout } = scene.surface;
  const matrix = screenMatrix(scene.view);
  const radius = Math.max(pointDiameter(scene) / 2, 4);
  const at = [0, 0, 0];
  let vertex = -1;
  let depth = Infinity;
  for (let i = 0; i < vertices.length; i += stride) {
    if (!project(at, matrix, vertices[i], vertices[i + 1], vertices[i + 2]) || at[2] >= depth) continue;
    if ((at[0] - x) ** 2 + (at[1] - y) ** 2 > radius * radius) continue;
    if (!isKept(scene, vertices[i], vertices[i + 1], vertices[i + 2])) continue;
    vertex = i / stride;
    depth = at[2];
  }
  if (vertex < 0) return null;
  const word = layout.normal ? new Int32Array(vertices.buffer)[stride * vertex + layout.normal] : 0;
  const normal = vec3.normalize(
    [0, 0, 0],
    [0, 1, 2].map((axis) => unpackNormal(word, axis)),
  ) as Point;
  return { face: -1, vertex, point: sourcePosition(scene, vertex), normal, ...valueAt(scene, [vertex], [1]) };
}

function sourcePosition({ model: { mesh } }: Scene, vertex: number): Point {
  return [0, 1, 2].map((axis) => mesh.positions[3 * vertex + axis] + (mesh.origin?.[axis] ?? 0)) as Point;
}

function valueAt({ surface }: Scene, numbers: ArrayLike<number>, weights: number[]): { value?: number } {
  const { vertices, stride, layout, field } = surface;
  if (!field) return {};
  const values = weights.map((_, i) => vertices[stride * numbers[i] + layout.value!]);
  if (values.some((value) => value > NO_VALUE / 2)) return { value: NaN };
  // As differences, so that a face's one value comes back exactly.
  return {
    value: values.reduce((sum, value, i) => sum + weights[i] * (value - values[0]), field.offset + values[0]),
  };
}
