import { faceVector } from './area-vector.js';
import type { Fan } from './fan.js';
import type { Mesh } from './mesh.js';
import { sweep } from './sweep.js';

/** Gives three corners per triangle of a counter-clockwise outline, or none to leave the face as it is. */
type Cutter = (outline: Float64Array) => number[] | undefined;

/**
 * Replaces the fans of the concave faces, in place, by triangles that lie inside them. It leaves in
 * `fan.concave` the rare faces whose outlines are too faulty for the sweep: those are for `clipEars`.
 */
export function sweepConcave(mesh: Mesh, fan: Fan): void {
  recut(mesh, fan, sweep);
}

export function recut({ positions, indices, offsets }: Mesh, fan: Fan, cut: Cutter): void {
  const { corners } = fan;
  if (!offsets || !corners) return;
  const normal = new Float64Array(3);
  fan.concave = fan.concave.filter((face) => {
    const start = offsets[face];
    const count = offsets[face + 1] - start;
    faceVector(positions, indices, start, start + count, normal);

    // Seen along the axis nearest its normal, from the front. The triangles then run counter-clockwise.
    const lengths = normal.map(Math.abs);
    const axis = lengths.indexOf(Math.max(...lengths));
    const outline = new Float64Array(2 * count);
    for (let k = 0; k < count; k++) {
      const at = 3 * indices[start + k];
      outline[2 * k] = positions[at + ((axis + 1) % 3)] * Math.sign(normal[axis]);
      outline[2 * k + 1] = positions[at + ((axis + 2) % 3)];
    }

    const triangles = cut(outline);
    if (!triangles) return true;
    // Corners that repeat or lie on a line may be dropped; triangles without area take their places.
    const first = 3 * (start - 2 * face);
    for (let k = 0; k < 3 * (count - 2); k++) corners[first + k] = start + (triangles[k] ?? 0);
    return !(Math.abs(doubledArea(outline, triangles) / lengths[axis] - 1) < 1e-9);
  });
}

/** Of all the triangles, whichever way they turn. It is the outline's only where they cover it exactly once. */
function doubledArea(outline: Float64Array, triangles: number[]): number {
  const side = (from: number, to: number, axis: number) =>
    outline[2 * triangles[to] + axis] - outline[2 * triangles[from] + axis];
  let sum = 0;
  for (let k = 0; k < triangles.length; k += 3) {
    sum += Math.abs(side(k, k + 1, 0) * side(k, k + 2, 1) - side(k, k + 1, 1) * side(k, k + 2, 0));
  }
  return sum;
}
