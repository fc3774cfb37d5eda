import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Attribute, Mesh } from '../../geometry/mesh.js';
import { FaceList } from '../face-list.js';
import { finiteOrZero } from '../scanner.js';
import { keepRows, type ListColumn, type Table } from './ply-table.js';

type Faces = Pick<Mesh, 'indices' | 'offsets'>;

/** −1, as a list of unsigned numbers holds it. */
const RESTART = 0xffffffff;

/** The polygons, then the strips' triangles. Rows with fewer than three corners leave the table. */
export function toFaces(polygons?: Table, strips?: Table): Faces {
  const [polygonLists, stripLists] = [polygons, strips].map(vertexListsOf);
  if (polygonLists && !stripLists && polygonLists.offsets.every((offset, row) => offset === 3 * row)) {
    checkLimit('triangles', polygons!.count);
    return { indices: polygonLists.items.toArray() as Uint32Array };
  }

  const faces = new FaceList();
  if (polygonLists) {
    const { items, offsets } = polygonLists;
    keepRows(polygons!, (row) => {
      const size = offsets[row + 1] - offsets[row];
      if (size < 3) return false;
      for (let i = offsets[row]; i < offsets[row + 1]; i++) faces.corners.push(items.at(i));
      faces.endFace(size);
      return true;
    });
  }
  if (stripLists) addStrips(faces, stripLists);
  return faces.finish();
}

/** UVs from the faces' `texcoord` lists. A face whose list is short gets zeros. */
export function cornerUvs({ vertexLists, uvLists }: Table, cornerCount: number): Attribute | undefined {
  if (!vertexLists || !uvLists?.items.length) return undefined;
  const data = new Float32Array(2 * cornerCount);
  let corner = 0;
  for (let row = 0; row + 1 < vertexLists.offsets.length; row++) {
    const size = vertexLists.offsets[row + 1] - vertexLists.offsets[row];
    if (size < 3) continue;
    const start = uvLists.offsets[row];
    for (let i = 0; i < size && start + 2 * i + 1 < uvLists.offsets[row + 1]; i++) {
      data[2 * (corner + i)] = finiteOrZero(uvLists.items.at(start + 2 * i));
      data[2 * (corner + i) + 1] = 1 - finiteOrZero(uvLists.items.at(start + 2 * i + 1));
    }
    corner += size;
  }
  return { per: 'corner', data };
}

function vertexListsOf(table?: Table): ListColumn | undefined {
  if (!table?.count) return undefined;
  if (!table.vertexLists) throw new MeshError('invalid', 'its faces have no list named "vertex_indices"');
  return table.vertexLists;
}

/** Every other triangle of a strip is wound backwards, and one with a vertex twice only joins two strips. */
function addStrips(faces: FaceList, { items, offsets }: ListColumn): void {
  for (let row = 0; row + 1 < offsets.length; row++) {
    let start = offsets[row];
    for (let i = start; i < offsets[row + 1]; i++) {
      if (items.at(i) === RESTART) start = i + 1;
      if (i < start + 2) continue;
      const isOdd = (i - start) % 2;
      const a = items.at(i - 2 + isOdd);
      const b = items.at(i - 1 - isOdd);
      const c = items.at(i);
      if (a === b || b === c || c === a) continue;
      faces.corners.push(a);
      faces.corners.push(b);
      faces.corners.push(c);
      faces.endFace(3);
    }
  }
}
