import earcut from 'earcut';
import { faceVector } from './area-vector.js';
import type { Fan } from './fan.js';
import type { Mesh } from './mesh.js';
import { sweep } from './sweep.js';

/** Earcut forgives more faults in an outline, but its time grows with the square of the corners. */
const MOST_FOR_EARCUT = 500;

/** Replaces the fans of the concave faces, in place, by triangles that lie inside them. */
export function cutConcave({ positions, indices, offsets }: Mesh, { corners, concave }: Fan): void {
  if (!offsets || !corners) return;
  const normal = new Float64Array(3);
  for (const face of concave) {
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

    // Corners that repeat or lie on a line may be dropped; triangles without area take their places.
    const cut = count > MOST_FOR_EARCUT ? sweep(outline) : earcut(outline);
    const first = 3 * (start - 2 * face);
    for (let k = 0; k < 3 * (count - 2); k++) corners[first + k] = start + (cut[k] ?? 0);
  }
}
