import { fanFaces } from '../geometry/fan.js';
import { measureFanned, type MeshStats } from '../geometry/measure.js';
import type { Mesh, Point } from '../geometry/mesh.js';
import type { ShapeName, ShapeOptions } from '../geometry/shapes/create-shape.js';

export interface Shape {
  name: ShapeName;
  options: ShapeOptions;
}

/**
 * A mesh, with what follows from it whatever its look. Everything drawn is in *unit space*, where
 * the model's bounding sphere is the unit sphere, so that no scale or position strains a float.
 */
export interface Model {
  mesh: Mesh;
  /** Three corners for each triangle. Absent where the faces are the triangles. */
  corners?: Uint32Array;
  stats: MeshStats;
  /** The middle of the bounds, in the coordinates of `mesh.positions`. */
  center: Point;
  radius: number;
  shape?: Shape;
  /** Whether its back faces are all hidden from outside. Found only where skipping them saves time. */
  solid?: boolean;
}

export async function buildModel(mesh: Mesh, shape?: Shape): Promise<Model> {
  const fan = fanFaces(mesh);
  const stats = measureFanned(mesh, fan);
  // Each loads only for the faces that the one before could not cut.
  if (fan.concave.length) (await import('../geometry/concave.js')).sweepConcave(mesh, fan);
  if (fan.concave.length) (await import('../geometry/ears.js')).clipEars(mesh, fan);
  const center = stats.min.map(
    (min, axis) => (min + stats.max[axis]) / 2 - (mesh.origin?.[axis] ?? 0),
  ) as Point;
  return { mesh, corners: fan.corners, stats, center, radius: farthest(mesh.positions, center) || 1, shape };
}

function farthest(positions: Float32Array, [cx, cy, cz]: Point): number {
  let most = 0;
  for (let i = 0; i < positions.length; i += 3) {
    const x = positions[i] - cx;
    const y = positions[i + 1] - cy;
    const z = positions[i + 2] - cz;
    const squared = x * x + y * y + z * z;
    if (squared > most) most = squared;
  }
  return Math.sqrt(most);
}

/** From unit space to the source's own coordinates. */
export function toSource({ mesh, center, radius }: Model, point: ArrayLike<number>): Point {
  return center.map((middle, axis) => (mesh.origin?.[axis] ?? 0) + middle + point[axis] * radius) as Point;
}

export function fromSource(model: Model, point: Point): Point {
  return toSource(model, [0, 0, 0]).map((middle, axis) => (point[axis] - middle) / model.radius) as Point;
}
