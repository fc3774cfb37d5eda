import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Mesh } from '../../geometry/mesh.js';
import { FACET, facetsWithRoom, HEADER, readFacets, statedCount, viewOf } from './binary-stl.js';

/** A binary STL whose size does not fit its count: cut short, padded, or whole under a wrong count. */
export function readDespiteCount(bytes: Uint8Array): Mesh {
  if (bytes.length < HEADER) throw new MeshError('truncated', 'the file is truncated: it ends in its header');
  const stated = statedCount(bytes);
  const room = facetsWithRoom(bytes);
  const endsOnFacet = bytes.length === HEADER + FACET * room;
  const truncated = new MeshError(
    'truncated',
    `the file is truncated: its header counts ${stated} triangles, but it holds ${room}`,
  );
  checkLimit('triangles', stated);
  if (!room || (stated > room && !endsOnFacet)) throw truncated;
  if (stated < room && !isFacet(viewOf(bytes), stated)) return readFacets(bytes, stated);

  const mesh = readFacets(bytes, room);
  // Where the size does not vouch for the data either, only a closed surface shows that it is whole.
  if ((stated < room && endsOnFacet) || isClosed(mesh.indices)) return mesh;
  throw truncated;
}

/** Whether a record holds numbers of a size that models have, and is not one byte over and over. */
function isFacet(view: DataView, facet: number): boolean {
  const floats = Array.from({ length: 12 }, (_, i) => view.getFloat32(HEADER + FACET * facet + 4 * i, true));
  const sizes = floats.slice(3).map(Math.abs);
  const largest = Math.max(...sizes);
  return largest > 1e-12 && largest < 1e12 && new Set(floats).size > 1;
}

/** Every edge of a closed surface is walked once each way, so a hash of the directed edges cancels. */
function isClosed(indices: Uint32Array): boolean {
  const hash = (from: number, to: number) => Math.imul(from + 1, 0x9e3779b1) ^ Math.imul(to + 1, 0x85ebca6b);
  let sum = 0;
  for (let corner = 0; corner < indices.length; corner++) {
    const next = indices[corner % 3 === 2 ? corner - 2 : corner + 1];
    sum = (sum + hash(indices[corner], next) - hash(next, indices[corner])) | 0;
  }
  return sum === 0;
}
