/**
 * Writes the cross product of the edges from vertex `a` to `b` and from `a` to `c` into `out`: the triangle's
 * normal, as long as twice its area.
 */
export function triangleVector(
  positions: Float32Array,
  a: number,
  b: number,
  c: number,
  out: Float64Array,
): void {
  const ux = positions[3 * b] - positions[3 * a];
  const uy = positions[3 * b + 1] - positions[3 * a + 1];
  const uz = positions[3 * b + 2] - positions[3 * a + 2];
  const vx = positions[3 * c] - positions[3 * a];
  const vy = positions[3 * c + 1] - positions[3 * a + 1];
  const vz = positions[3 * c + 2] - positions[3 * a + 2];
  out[0] = uy * vz - uz * vy;
  out[1] = uz * vx - ux * vz;
  out[2] = ux * vy - uy * vx;
}

/** The same for the face with corners `start` to `end`: Newell's sum, taken about its first vertex. */
export function faceVector(
  positions: Float32Array,
  indices: Uint32Array,
  start: number,
  end: number,
  out: Float64Array,
): void {
  let x = 0;
  let y = 0;
  let z = 0;
  for (let corner = start + 2; corner < end; corner++) {
    triangleVector(positions, indices[start], indices[corner - 1], indices[corner], out);
    x += out[0];
    y += out[1];
    z += out[2];
  }
  out[0] = x;
  out[1] = y;
  out[2] = z;
}

/** Writes a face's unit normal into `out`, or zeros if it has no area. */
export function faceNormal(
  positions: Float32Array,
  indices: Uint32Array,
  start: number,
  end: number,
  out: Float64Array,
): void {
  faceVector(positions, indices, start, end, out);
  const length = Math.sqrt(dot(out, 0, out, 0)) || 1;
  for (let axis = 0; axis < 3; axis++) out[axis] /= length;
}

/** The dot product of the vectors at `a[i]` and `b[j]`. */
export function dot(
  a: Float32Array | Float64Array,
  i: number,
  b: Float32Array | Float64Array,
  j: number,
): number {
  return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];
}
