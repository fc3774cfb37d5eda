import { angleOf } from './angle.js';
import { faceCount, firstCorner, type Mesh } from './mesh.js';

export const WEIGHTINGS = ['angle', 'area', 'uniform'] as const;

/** How much a face counts in the normal of a vertex: by its angle there, by its area, or each the same. */
export type Weighting = (typeof WEIGHTINGS)[number];

/** Faces go through three short loops a batch at a time. In one long loop each would wait on its root and divisions. */
const BATCH = 256;

/** Per face of a batch: its normal, as long as twice its area; that length, or 0 for a sliver; and its first two angles. */
const batch = new Float64Array(6 * BATCH);

/**
 * Adds each face's weighted normal to the three `sums` of the number that `ofCorner` gives a corner. Slivers are left
 * out. `planes` receives four floats per face: its unit normal and its doubled area, or zeros for a sliver. `areas`,
 * which weighting by area needs, receives the last of each number's weights, as a measure of their size.
 */
export function addFaces(
  sums: Float32Array,
  areas: Float32Array | undefined,
  mesh: Mesh,
  weighting: Weighting,
  ofCorner: Uint32Array,
  planes: Float32Array | undefined,
): void {
  const byAngle = weighting === 'angle';
  for (let first = 0, faces = faceCount(mesh); first < faces; first += BATCH) {
    const last = Math.min(first + BATCH, faces);
    measureBatch(mesh, first, last);
    if (byAngle) findAngles(mesh, first, last);
    addBatch(sums, areas, mesh, byAngle, ofCorner, planes, first, last);
  }
}

/** In place of the angles it leaves what `findAngles` needs: the products of the edges beside them. */
function measureBatch({ positions, indices, offsets }: Mesh, first: number, last: number): void {
  for (let face = first, at = 0, start = firstCorner(offsets, face), end; face < last; at += 6, start = end) {
    end = firstCorner(offsets, ++face);
    // Newell's sum, written out because a call costs as much again. u and v lead from the first corner to the others.
    const a = 3 * indices[start];
    const b = 3 * indices[start + 1];
    const x = positions[a];
    const y = positions[a + 1];
    const z = positions[a + 2];
    const ux = positions[b] - x;
    const uy = positions[b + 1] - y;
    const uz = positions[b + 2] - z;
    let c = 3 * indices[start + 2];
    let vx = positions[c] - x;
    let vy = positions[c + 1] - y;
    let vz = positions[c + 2] - z;
    let nx = uy * vz - uz * vy;
    let ny = uz * vx - ux * vz;
    let nz = ux * vy - uy * vx;
    for (let corner = start + 3; corner < end; corner++) {
      c = 3 * indices[corner];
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
    // A sliver is thin, and so low that the last digits of its coordinates set its normal.
    const squared = nx * nx + ny * ny + nz * nz;
    const uu = ux * ux + uy * uy + uz * uz;
    const size = uu + vx * vx + vy * vy + vz * vz;
    const isSliver = squared < 1e-6 * size * size && squared < 1e-12 * size * (x * x + y * y + z * z);
    batch[at] = nx;
    batch[at + 1] = ny;
    batch[at + 2] = nz;
    batch[at + 3] = isSliver ? 0 : Math.sqrt(squared);
    batch[at + 4] = ux * vx + uy * vy + uz * vz;
    batch[at + 5] = uu;
  }
}

/** Only of the triangles. */
function findAngles({ offsets }: Mesh, first: number, last: number): void {
  for (let face = first, at = 0; face < last; face++, at += 6) {
    if (!batch[at + 3] || (offsets && offsets[face + 1] - offsets[face] > 3)) continue;
    batch[at + 5] = angleOf(batch[at + 3], batch[at + 5] - batch[at + 4]);
    batch[at + 4] = angleOf(batch[at + 3], batch[at + 4]);
  }
}

function addBatch(
  sums: Float32Array,
  areas: Float32Array | undefined,
  { positions, indices, offsets }: Mesh,
  byAngle: boolean,
  ofCorner: Uint32Array,
  planes: Float32Array | undefined,
  first: number,
  last: number,
): void {
  for (
    let face = first, at = 0, start = firstCorner(offsets, face), end;
    face < last;
    face++, at += 6, start = end
  ) {
    end = firstCorner(offsets, face + 1);
    const area = batch[at + 3];
    if (!area) continue;
    const inverse = 1 / area;
    const nx = batch[at] * inverse;
    const ny = batch[at + 1] * inverse;
    const nz = batch[at + 2] * inverse;
    if (planes) {
      planes[4 * face] = nx;
      planes[4 * face + 1] = ny;
      planes[4 * face + 2] = nz;
      planes[4 * face + 3] = area;
    }

    const even = areas ? area : 1;
    if (end - start === 3) {
      const a = ofCorner[start];
      const b = ofCorner[start + 1];
      const c = ofCorner[start + 2];
      const atA = batch[at + 4];
      const atB = batch[at + 5];
      add(sums, 3 * a, byAngle ? atA : even, nx, ny, nz);
      add(sums, 3 * b, byAngle ? atB : even, nx, ny, nz);
      add(sums, 3 * c, byAngle ? Math.PI - atA - atB : even, nx, ny, nz);
      if (areas) areas[a] = areas[b] = areas[c] = area;
      continue;
    }
    // Around a polygon, u leads into each corner and v out of it.
    let here = 3 * indices[start];
    const before = 3 * indices[end - 1];
    let ux = positions[here] - positions[before];
    let uy = positions[here + 1] - positions[before + 1];
    let uz = positions[here + 2] - positions[before + 2];
    for (let corner = start; corner < end; corner++) {
      let weight = even;
      if (areas) areas[ofCorner[corner]] = area;
      else if (byAngle) {
        const next = 3 * indices[corner + 1 < end ? corner + 1 : start];
        const vx = positions[next] - positions[here];
        const vy = positions[next + 1] - positions[here + 1];
        const vz = positions[next + 2] - positions[here + 2];
        const sine = nx * (uy * vz - uz * vy) + ny * (uz * vx - ux * vz) + nz * (ux * vy - uy * vx);
        // Beside a doubled vertex the turn is a right angle.
        const turn = angleOf(Math.abs(sine) + 1e-300, ux * vx + uy * vy + uz * vz);
        weight = sine < 0 ? Math.PI + turn : Math.PI - turn;
        here = next;
        ux = vx;
        uy = vy;
        uz = vz;
      }
      add(sums, 3 * ofCorner[corner], weight, nx, ny, nz);
    }
  }
}

function add(sums: Float32Array, at: number, weight: number, nx: number, ny: number, nz: number): void {
  // All three are read before any is written, so that no read waits on a write.
  const x = sums[at];
  const y = sums[at + 1];
  const z = sums[at + 2];
  sums[at] = x + weight * nx;
  sums[at + 1] = y + weight * ny;
  sums[at + 2] = z + weight * nz;
}
