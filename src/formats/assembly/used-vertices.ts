import { gather } from '../../geometry/attributes.js';
import type { Attribute } from '../../geometry/mesh.js';
import type { Piece } from './tree.js';

/** A zeroed table for each vertex array, kept so that many small pieces of one large array stay cheap. */
const tables = new WeakMap<object, Uint32Array>();

/** The piece without the vertices that its indices leave out. The rest keep their order. */
export function keepUsedVertices(piece: Piece): Piece {
  const { positions, normals, uvs, colors } = piece;
  const table = tables.get(positions) ?? new Uint32Array(positions.length / 3);
  tables.set(positions, table);

  const indices = new Uint32Array(piece.indices);
  const found = new Uint32Array(Math.min(indices.length, table.length));
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    if (table[indices[i]]++ === 0) found[count++] = indices[i];
  }
  const used = found.subarray(0, count).sort();
  for (let i = 0; i < count; i++) table[used[i]] = i;
  for (let i = 0; i < indices.length; i++) indices[i] = table[indices[i]];
  for (let i = 0; i < count; i++) table[used[i]] = 0;

  const narrow = <Data extends Float32Array | Uint8Array>(
    attribute: Attribute<Data> | undefined,
    size: number,
  ) => (attribute?.per === 'vertex' ? { ...attribute, data: gather(attribute.data, size, used) } : attribute);
  return {
    ...piece,
    indices,
    positions: gather(positions, 3, used),
    normals: normals && gather(normals, 3, used),
    uvs: narrow(uvs, 2),
    colors: narrow(colors, 4),
  };
}
