import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Mesh } from '../../geometry/mesh.js';
import { VertexTable } from '../../geometry/vertex-table.js';
import { fitsFloat } from '../scanner.js';
import { facetColors } from './facet-colors.js';

/** 80 bytes of free text, then the count. */
const HEADER = 84;
/** A normal and three corners as floats, then an attribute word. */
const FACET = 50;

/** Whether the file is as long as a binary STL with its count, give or take a few trailing bytes. */
export function countFitsSize(bytes: Uint8Array): boolean {
  const room = facetsWithRoom(bytes);
  return (room > 0 || bytes.length === HEADER) && viewOf(bytes).getUint32(HEADER - 4, true) === room;
}

export function readBinaryStl(bytes: Uint8Array): Mesh {
  if (bytes.length < HEADER) throw new MeshError('truncated', 'the file is truncated: it ends in its header');
  const view = viewOf(bytes);
  const stated = view.getUint32(HEADER - 4, true);
  const room = facetsWithRoom(bytes);
  const truncated = new MeshError(
    'truncated',
    `the file is truncated: its header counts ${stated} triangles, but it holds ${room}`,
  );
  const endsOnFacet = bytes.length === HEADER + FACET * room;
  checkLimit('triangles', stated);
  if (stated > room && !(endsOnFacet && room)) throw truncated;

  // What follows the stated facets is more of them, under a wrong count, or else padding.
  const count = stated > room || (stated < room && isFacet(view, stated)) ? room : stated;
  checkLimit('triangles', count);
  const mesh = weldFacets(view, count);
  // Where neither count nor size vouches for the data, only a closed surface shows that it is whole.
  if (count !== stated && (count < stated || !endsOnFacet) && !isClosed(mesh.indices)) throw truncated;

  const colors = facetColors(bytes.subarray(0, HEADER - 4), count, (facet) =>
    view.getUint16(HEADER + FACET * facet + 48, true),
  );
  return colors ? { ...mesh, colors } : mesh;
}

function weldFacets(view: DataView, count: number): Mesh {
  // A closed surface has half as many vertices as triangles, and an open one a few more.
  const vertices = new VertexTable(Math.ceil(0.52 * count));
  const indices = new Uint32Array(3 * count);
  for (let facet = 0; facet < count; facet++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = HEADER + FACET * facet + 12 * (corner + 1);
      const x = view.getFloat32(at, true);
      const y = view.getFloat32(at + 4, true);
      const z = view.getFloat32(at + 8, true);
      if (!(fitsFloat(x) && fitsFloat(y) && fitsFloat(z))) {
        throw new MeshError('invalid', `triangle ${facet} has a coordinate that is not a finite number`);
      }
      indices[3 * facet + corner] = vertices.add(x, y, z);
    }
  }
  return { positions: vertices.positions(), indices };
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

function facetsWithRoom(bytes: Uint8Array): number {
  return Math.floor((bytes.length - HEADER) / FACET);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
