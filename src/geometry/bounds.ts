import type { Point } from './mesh.js';

/** The box around xyz triples; zeros where there are none. */
export function bounds(positions: Float32Array | Float64Array): { min: Point; max: Point; size: Point } {
  const min: Point = [0, 0, 0];
  const max: Point = [0, 0, 0];
  const size: Point = [0, 0, 0];
  for (let axis = 0; axis < 3 && positions.length; axis++) {
    let low = positions[axis];
    let high = low;
    for (let at = axis; at < positions.length; at += 3) {
      if (positions[at] < low) low = positions[at];
      if (positions[at] > high) high = positions[at];
    }
    min[axis] = low;
    max[axis] = high;
    size[axis] = high - low;
  }
  return { min, max, size };
}
