import { dot } from './area-vector.js';
import { firstCorner } from './mesh.js';

/** The share of the area around a vertex from which one plane sets its normal alone. */
const DOMINANT = 0.8;

/** The cosine of a quarter of a degree. */
const COPLANAR = 0.99999;

/**
 * Gives the normal of a flat area to the vertices on its rim. A mean would lean toward the fillet beside it, and
 * bend the shading of the whole area along its long triangles. `planes` is from `addFaces`.
 */
export function keepFlatsFlat(
  normals: Float32Array,
  offsets: Uint32Array | undefined,
  ofCorner: Uint32Array,
  planes: Float32Array,
): void {
  // Per normal: where in `planes` its largest face is, or −1.
  const largest = new Int32Array(normals.length / 3).fill(-1);
  for (let face = 0, corner = 0; corner < ofCorner.length; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const plane = largest[ofCorner[corner]];
      if (plane < 0 || planes[4 * face + 3] > planes[plane + 3]) largest[ofCorner[corner]] = 4 * face;
    }
  }

  // The area in that face's plane, less the share of all area that it needs.
  const surplus = new Float32Array(largest.length);
  for (let face = 0, corner = 0; corner < ofCorner.length; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const inPlane = +(dot(planes, 4 * face, planes, largest[ofCorner[corner]]) > COPLANAR);
      surplus[ofCorner[corner]] += (inPlane - DOMINANT) * planes[4 * face + 3];
    }
  }

  for (let at = 0; at < largest.length; at++) {
    for (let axis = 0; axis < 3 && surplus[at] > 0; axis++)
      normals[3 * at + axis] = planes[largest[at] + axis];
  }
}
