import type { Mesh, Point } from '../geometry/mesh.js';
import { chooseOrigin } from '../geometry/origin.js';

/** The box around the coordinates that it has been shown, in doubles. */
export class Extent {
  private readonly min = new Float64Array(3).fill(Infinity);
  private readonly max = new Float64Array(3).fill(-Infinity);

  include(axis: number, value: number): void {
    if (value < this.min[axis]) this.min[axis] = value;
    if (value > this.max[axis]) this.max[axis] = value;
  }

  /** None where floats keep the coordinates' detail. */
  origin(): Point | undefined {
    return chooseOrigin(this.min, this.max);
  }
}

/** Rounds coordinates to floats, about an origin where they need one. */
export function toPositions(
  count: number,
  coordinateAt: (vertex: number, axis: number) => number,
): Pick<Mesh, 'positions' | 'origin'> {
  const positions = new Float32Array(3 * count);
  const extent = new Extent();
  for (let vertex = 0; vertex < count; vertex++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = coordinateAt(vertex, axis);
      positions[3 * vertex + axis] = value;
      extent.include(axis, value);
    }
  }

  const origin = extent.origin();
  if (!origin) return { positions };
  for (let vertex = 0; vertex < count; vertex++) {
    for (let axis = 0; axis < 3; axis++)
      positions[3 * vertex + axis] = coordinateAt(vertex, axis) - origin[axis];
  }
  return { positions, origin };
}
