import earcut from 'earcut';
import { faceVector } from './area-vector.js';
import type { Fan } from './fan.js';
import type { Mesh } from './mesh.js';

/** Replaces the fans of the concave faces, in place, by triangles that lie inside them. */
export function cutConcave({ positions, indices, offsets }: Mesh, { corners, concave }: Fan): void {
  if (!offsets || !corners) return;
  const normal = new Float64Array(3);
  for (const face of concave) {
    const start = offsets[face];
    const count = offsets[face + 1] - start;
    faceVector(positions, indices, start, start + count, normal);

    // Seen along the axis nearest its normal, from the front. Earcut's triangles run counter-clockwise.
    const lengths = normal.map(Math.abs);
    const axis = lengths.indexOf(Math.max(...lengths));
    const outline = new Float64Array(2 * count);
    for (let k = 0; k < count; k++) {
      const at = 3 * indices[start + k];
      outline[2 * k] = positions[at + ((axis + 1) % 3)] * Math.sign(normal[axis]);
      outline[2 * k + 1] = positions[at + ((axis + 2) % 3)];
    }

    // Earcut drops corners that lie on a line; triangles without area take their places.
    const cut = earcut(outline);
    const first = 3 * (start - 2 * face);
    for (let k = 0; k < 3 * (count - 2); k++) corners[first + k] = start + (cut[k] ?? 0);
  }
}
