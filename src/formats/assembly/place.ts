import { mat4 } from 'gl-matrix';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Attribute, Mesh, Point } from '../../geometry/mesh.js';
import type { Matrix, Piece } from './tree.js';

const NO_ORIGIN: Point = [0, 0, 0];

/** Writes one instance of a piece into `mesh`, from the given vertex and corner on. */
export function place(mesh: Mesh, piece: Piece, matrix: Matrix, vertex: number, corner: number): void {
  const mirrored = mat4.determinant(matrix) < 0;
  placePositions(mesh.positions, 3 * vertex, piece.positions, matrix, mesh.origin ?? NO_ORIGIN);
  if (mesh.normals && piece.normals) {
    placeNormals(mesh.normals.data, 3 * vertex, piece.normals, matrix, mirrored ? -1 : 1);
  }

  const { indices } = mesh;
  const end = corner + piece.indices.length;
  indices.set(piece.indices, corner);
  if (vertex > 0) for (let i = corner; i < end; i++) indices[i] += vertex;
  if (mirrored) reverseWinding(indices, 1, corner, end);

  const copy = (to: Attribute<Float32Array | Uint8Array> | undefined, from: typeof to, size: number) => {
    if (!to || !from) return;
    to.data.set(from.data, size * (to.per === 'vertex' ? vertex : corner));
    if (mirrored && to.per === 'corner') reverseWinding(to.data, size, corner, end);
  };
  copy(mesh.uvs, piece.uvs, 2);
  copy(mesh.colors, piece.colors, 4);
}

function placePositions(to: Float32Array, at: number, from: Piece['positions'], m: Matrix, origin: Point) {
  const [xx, xy, xz, , yx, yy, yz, , zx, zy, zz] = m;
  const tx = m[12] - origin[0];
  const ty = m[13] - origin[1];
  const tz = m[14] - origin[2];
  let sum = 0;
  for (let i = 0; i < from.length; i += 3, at += 3) {
    const x = from[i];
    const y = from[i + 1];
    const z = from[i + 2];
    to[at] = xx * x + yx * y + zx * z + tx;
    to[at + 1] = xy * x + yy * y + zy * z + ty;
    to[at + 2] = xz * x + yz * y + zz * z + tz;
    sum += to[at] + to[at + 1] + to[at + 2];
  }
  if (!Number.isFinite(sum)) throw new MeshError('invalid', 'a vertex position is not a finite number');
}

/** Normals follow the matrix's cofactors: its inverse transpose, but for a factor with the given sign. */
function placeNormals(to: Float32Array, at: number, from: Float32Array, m: Matrix, sign: number) {
  const [xx, xy, xz, , yx, yy, yz, , zx, zy, zz] = m;
  const [ax, ay, az] = [yy * zz - yz * zy, yz * zx - yx * zz, yx * zy - yy * zx];
  const [bx, by, bz] = [zy * xz - zz * xy, zz * xx - zx * xz, zx * xy - zy * xx];
  const [cx, cy, cz] = [xy * yz - xz * yy, xz * yx - xx * yz, xx * yy - xy * yx];
  for (let i = 0; i < from.length; i += 3, at += 3) {
    const x = ax * from[i] + bx * from[i + 1] + cx * from[i + 2];
    const y = ay * from[i] + by * from[i + 1] + cy * from[i + 2];
    const z = az * from[i] + bz * from[i + 1] + cz * from[i + 2];
    const squared = x * x + y * y + z * z;
    if (!(squared > 0 && squared < Infinity)) continue; // It stays (0,0,0): a missing normal.
    const scale = Math.abs(squared - 1) < 1e-6 ? sign : sign / Math.sqrt(squared);
    to[at] = x * scale;
    to[at + 1] = y * scale;
    to[at + 2] = z * scale;
  }
}

/** Swaps the last two corners of each triangle, where a corner is `size` numbers. */
function reverseWinding(
  data: Uint32Array | Float32Array | Uint8Array,
  size: number,
  start: number,
  end: number,
) {
  for (let second = size * (start + 1); second < size * end; second += 3 * size) {
    for (let i = second; i < second + size; i++) {
      const held = data[i];
      data[i] = data[i + size];
      data[i + size] = held;
    }
  }
}
