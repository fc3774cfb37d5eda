import { angleOf } from './angle.js';
import { firstCorner, type Mesh } from './mesh.js';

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
  for (let face = 0, start = 0, end; start < indices.length; face++, start = end) {
    end = firstCorner(offsets, face + 1);
    // Newell's sum, written out because a call costs as much again. u and v lead from the first corner to the others.
    const a = 3 * indices[start];
    const b = 3 * indices[start + 1];
    const x = positions[a];
    const y = positions[a + 1];
    const z = positions[a + 2];
    let ux = positions[b] - x;
    let uy = positions[b + 1] - y;
    let uz = positions[b + 2] - z;
    let vx = ux;
    let vy = uy;
    let vz = uz;
    let nx = 0;
    let ny = 0;
    let nz = 0;
    for (let corner = start + 2; corner < end; corner++) {
      const c = 3 * indices[corner];
      const wx = positions[c] - x;
      const wy = positions[c + 1] - y;
      const wz = positions[c + 2] - z;
      nx += vy * wz - vz * wy;
      ny += vz * wx - vx * wz;
      nz += vx * wy - vy * wx;
      vx = wx;
      vy = wy;
      vz = wz;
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
    if (end - start === 3) {
      const uv = ux * vx + uy * vy + uz * vz;
      const first = byAngle ? angleOf(area, uv) : 1;
      const second = byAngle ? angleOf(area, uu - uv) : 1;
      const third = byAngle ? Math.abs(Math.PI - first - second) : 1;
      add(sums, 4 * ofCorner[start], weight * first, nx, ny, nz);
      add(sums, 4 * ofCorner[start + 1], weight * second, nx, ny, nz);
      add(sums, 4 * ofCorner[start + 2], weight * third, nx, ny, nz);
      continue;
    }
    // Around a polygon, u leads from each corner to the next and v to the one before.
    for (let corner = start; corner < end; corner++) {
      let angle = 1;
      if (byAngle) {
        const at = 3 * indices[corner];
        const after = 3 * indices[corner + 1 < end ? corner + 1 : start];
        ux = positions[after] - positions[at];
        uy = positions[after + 1] - positions[at + 1];
        uz = positions[after + 2] - positions[at + 2];
        const sx = uy * vz - uz * vy;
        const sy = uz * vx - ux * vz;
        const sz = ux * vy - uy * vx;
        // A right angle beside a doubled vertex, and never quite 0, so that the tip of a spike gets its face's normal.
        angle = angleOf(Math.sqrt(sx * sx + sy * sy + sz * sz) + 1e-300, ux * vx + uy * vy + uz * vz) + 1e-9;
        if (nx * sx + ny * sy + nz * sz < 0) angle = 2 * Math.PI - angle;
        vx = -ux;
        vy = -uy;
        vz = -uz;
      }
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
