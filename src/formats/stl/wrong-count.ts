import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Mesh } from '../../geometry/mesh.js';
import { FACET, facetsWithRoom, HEADER, statedCount, viewOf } from './binary-layout.js';
import { readFacets } from './binary-stl.js';
import { isClosed } from './is-closed.js';

/** A binary STL whose size does not fit its count: cut short, padded, or whole under a wrong count. */
export async function readDespiteCount(bytes: Uint8Array): Promise<Mesh> {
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

  const mesh = await readFacets(bytes, room);
  // Where the size does not vouch for the data either, only a closed surface shows that it is whole.
  if ((stated < room && endsOnFacet) || isClosed(mesh)) return mesh;
  throw truncated;
}

/** Whether a record holds numbers of a size that models have, and is not one byte over and over. */
function isFacet(view: DataView, facet: number): boolean {
  const floats = Array.from({ length: 12 }, (_, i) => view.getFloat32(HEADER + FACET * facet + 4 * i, true));
  const sizes = floats.slice(3).map(Math.abs);
  const largest = Math.max(...sizes);
  return largest > 1e-12 && largest < 1e12 && new Set(floats).size > 1;
}
