import { angleOf, innerAngle } from './angle.js';
import { faceVector } from './area-vector.js';
import type { Mesh } from './mesh.js';

export const WEIGHTINGS = ['angle', 'area', 'uniform'] as const;

/** How much a face counts in the normal of a vertex: by its angle there, by its area, or each the same. */
export type Weighting = (typeof WEIGHTINGS)[number];

/** What a sliver counts for: it decides a normal only where there is no other face. */
const SLIVER_WEIGHT = 1e-12;

/**
 * Adds each face's weighted normal, and the weight, to the four `sums` of the number that `ofCorner` gives a corner.
 * `planes` receives four floats per face: its unit normal, and its doubled area or 0 for a sliver.
 */
export function addFaces(
  sums: Float64Array,
  { positions, indices, offsets }: Mesh,
  weighting: Weighting,
  ofCorner: Uint32Array,
  planes: Float32Array | undefined,
): void {
  const byAngle = weighting === 'angle';
  const byArea = weighting === 'area';
  const vector = new Float64Array(3);
  for (let face = 0, start = 0, end; start < indices.length; face++, start = end) {
    end = offsets ? offsets[face + 1] : start + 3;
    // Written out for triangles, which is twice as fast: u and v are the edges at the first corner.
    const a = 3 * indices[start];
    const b = 3 * indices[start + 1];
    const c = 3 * indices[end - 1];
    const x = positions[a];
    const y = positions[a + 1];
    const z = positions[a + 2];
    const ux = positions[b] - x;
    const uy = positions[b + 1] - y;
    const uz = positions[b + 2] - z;
    const vx = positions[c] - x;
    const vy = positions[c + 1] - y;
    const vz = positions[c + 2] - z;
    let nx = uy * vz - uz * vy;
    let ny = uz * vx - ux * vz;
    let nz = ux * vy - uy * vx;
    if (end - start > 3) {
      faceVector(positions, indices, start, end, vector);
      nx = vector[0];
      ny = vector[1];
      nz = vector[2];
    }
    const area = Math.sqrt(nx * nx + ny * ny + nz * nz);
    if (!(area > 0)) continue;
    const inverse = 1 / area;
    nx *= inverse;
    ny *= inverse;
    nz *= inverse;

    // A sliver is thin, and so low that the last digits of its coordinates set its normal.
    const uu = ux * ux + uy * uy + uz * uz;
    const squaredLength = uu + vx * vx + vy * vy + vz * vz;
    const isSliver =
      area < 1e-3 * squaredLength && area * area < 1e-12 * squaredLength * (x * x + y * y + z * z);
    if (planes) {
      planes[4 * face] = nx;
      planes[4 * face + 1] = ny;
      planes[4 * face + 2] = nz;
      planes[4 * face + 3] = isSliver ? 0 : area;
    }

    const weight = (isSliver ? SLIVER_WEIGHT : 1) * (byArea ? area : 1);
    if (byAngle && end - start === 3) {
      const uv = ux * vx + uy * vy + uz * vz;
      const first = angleOf(area, uv);
      const second = angleOf(area, uu - uv);
      add(sums, 4 * ofCorner[start], weight * first, nx, ny, nz);
      add(sums, 4 * ofCorner[start + 1], weight * second, nx, ny, nz);
      add(sums, 4 * ofCorner[start + 2], weight * Math.abs(Math.PI - first - second), nx, ny, nz);
      continue;
    }
    for (let corner = start, before = c; corner < end; before = 3 * indices[corner++]) {
      const after = 3 * indices[corner + 1 < end ? corner + 1 : start];
      const angle = byAngle ? innerAngle(positions, before, 3 * indices[corner], after, nx, ny, nz) : 1;
      add(sums, 4 * ofCorner[corner], weight * angle, nx, ny, nz);
    }
  }
}

function add(sums: Float64Array, at: number, weight: number, nx: number, ny: number, nz: number): void {
  sums[at] += weight * nx;
  sums[at + 1] += weight * ny;
  sums[at + 2] += weight * nz;
  sums[at + 3] += weight;
}
