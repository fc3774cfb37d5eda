import type { Mesh } from '../../geometry/mesh.js';

/** Closed triangles walk every edge once each way, so a hash of the directed edges cancels. */
export function isClosed({ indices, offsets }: Pick<Mesh, 'indices' | 'offsets'>): boolean {
  let sum = 0;
  for (let corner = 0; corner < indices.length; corner++) {
    const next = indices[corner % 3 === 2 ? corner - 2 : corner + 1];
    sum = (sum + hash(indices[corner], next) - hash(next, indices[corner])) | 0;
  }
  // Fewer than four triangles close only by having no area.
  return !offsets && indices.length >= 12 && sum === 0;
}

function hash(from: number, to: number): number {
  const mixed = Math.imul(from + 1, 0x9e3779b1) ^ Math.imul(to + 1, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}
