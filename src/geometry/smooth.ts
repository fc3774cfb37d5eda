import { faceNormal } from './area-vector.js';
import { firstCorner, type Mesh } from './mesh.js';
import { addFaces, type Weighting } from './normal-sums.js';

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
  // Summed in place and in single precision: fresh memory costs as much as the arithmetic.
  const normals = new Float32Array(3 * count);
  const areas = weighting === 'area' ? new Float32Array(count) : undefined;
  addFaces(normals, areas, mesh, weighting, ofCorner, planes);
  if (normalize(normals, areas)) mendMissing(normals, mesh, ofCorner);
  return normals;
}

/** Returns whether any sum is empty or has cancelled out; its normal becomes zero. */
function normalize(sums: Float32Array, areas: Float32Array | undefined): boolean {
  let missing = false;
  for (let item = 0, at = 0; at < sums.length; item++, at += 3) {
    const x = sums[at];
    const y = sums[at + 1];
    const z = sums[at + 2];
    const length = Math.sqrt(x * x + y * y + z * z);
    const inverse = length > CANCELLED * (areas ? areas[item] : 1) ? 1 / length : 0;
    sums[at] = x * inverse;
    sums[at + 1] = y * inverse;
    sums[at + 2] = z * inverse;
    if (!inverse) missing = true;
  }
  return missing;
}

/** Where faces lie back to back, or all are slivers, the first one's normal stands. */
function mendMissing(
  normals: Float32Array,
  { positions, indices, offsets }: Mesh,
  ofCorner: Uint32Array,
): void {
  const vector = new Float64Array(3);
  for (let face = 0, corner = 0; corner < indices.length; face++) {
    const start = corner;
    let known = false;
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const at = 3 * ofCorner[corner];
      if (normals[at] || normals[at + 1] || normals[at + 2]) continue;
      if (!known) faceNormal(positions, indices, start, end, vector);
      known = true;
      normals.set(vector, at);
    }
  }
}
