import { firstCorner, type Mesh } from './mesh.js';

/** Gives the corners on each side of a crease a normal of their own in `ofCorner`, and returns how many there are. */
export function splitAtCreases(
  mesh: Mesh,
  normals: Float32Array,
  ofCorner: Uint32Array,
  crease: number,
): number {
  const limit = Math.cos((crease * Math.PI) / 180) - 1e-6;
  let count = mesh.positions.length / 3;
  const seed = new Int32Array(count + ofCorner.length).fill(-1);
  const next = new Uint32Array(seed.length);
  for (let face = 0, c = 0; c < ofCorner.length; face++) {
    for (const end = firstCorner(mesh.offsets, face + 1); c < end; c++) {
      let slot = ofCorner[c];
      for (; seed[slot] >= 0; slot = next[slot] ||= count++) {
        const [a, b] = [3 * face, 3 * seed[slot]];
        if (
          normals[a] * normals[b] + normals[a + 1] * normals[b + 1] + normals[a + 2] * normals[b + 2] >=
          limit
        )
          break;
      }
      if (seed[slot] < 0) seed[slot] = face;
      ofCorner[c] = slot;
    }
  }
  return count;
}
