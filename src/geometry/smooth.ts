import { dot, faceNormal } from './area-vector.js';
import { MeshError } from './mesh-error.js';
import { firstCorner, type Mesh } from './mesh.js';
import { addFaces, WEIGHTINGS, type Weighting } from './normal-sums.js';

/** A sum this much shorter than its terms has no direction but that of their rounding. */
const CANCELLED = 1e-5;

/** The weighted mean of the faces' normals, for each of the `count` numbers that `ofCorner` gives the corners. */
export function smoothNormals(
  mesh: Mesh,
  weighting: Weighting,
  ofCorner: Uint32Array,
  count: number,
  planes?: Float32Array,
): Float32Array {
  if (!WEIGHTINGS.includes(weighting)) {
    throw new MeshError(
      'invalid',
      `weighting is "${weighting}", but must be one of ${WEIGHTINGS.join(', ')}`,
    );
  }
  const sums = new Float64Array(4 * count);
  const normals = new Float32Array(3 * count);
  addFaces(sums, mesh, weighting, ofCorner, planes);
  if (normalize(sums, normals)) mendCancelled(normals, mesh, ofCorner);
  return normals;
}

/** Returns whether any sum has cancelled out; its normal stays zero. */
function normalize(sums: Float64Array, normals: Float32Array): boolean {
  let cancelled = false;
  for (let at = 0, to = 0; at < sums.length; at += 4, to += 3) {
    const length = Math.sqrt(dot(sums, at, sums, at));
    if (length > CANCELLED * sums[at + 3]) {
      const inverse = 1 / length;
      normals[to] = sums[at] * inverse;
      normals[to + 1] = sums[at + 1] * inverse;
      normals[to + 2] = sums[at + 2] * inverse;
    } else if (sums[at + 3]) cancelled = true;
  }
  return cancelled;
}

/** Where faces lie back to back, the first one's normal stands. */
function mendCancelled(
  normals: Float32Array,
  { positions, indices, offsets }: Mesh,
  ofCorner: Uint32Array,
): void {
  const vector = new Float64Array(3);
  for (let face = 0, corner = 0; corner < indices.length; face++) {
    const end = firstCorner(offsets, face + 1);
    faceNormal(positions, indices, corner, end, vector);
    for (; corner < end; corner++) {
      const at = 3 * ofCorner[corner];
      if (!(normals[at] || normals[at + 1] || normals[at + 2])) normals.set(vector, at);
    }
  }
}
