import { MeshError } from '../../geometry/mesh-error.js';
import type { Attribute, Mesh } from '../../geometry/mesh.js';
import { FaceList } from '../face-list.js';
import { finiteOrZero } from '../scanner.js';
import { keepRows, RESTART, type ListColumn, type Table } from './ply-table.js';

type Faces = Pick<Mesh, 'indices' | 'offsets'>;

/** The polygons, then the strips' triangles. Rows with fewer than three corners leave the table. */
export function toFaces(polygons?: Table, strips?: Table): Faces {
  const [polygonLists, stripLists] = [polygons, strips].map(vertexListsOf);
  const ready = polygonLists && !stripLists && asTheyStand(polygonLists);
  if (ready) return ready;

  const faces = new FaceList();
  if (polygonLists) {
    const { items, start } = polygonLists;
    keepRows(polygons!, (row) => {
      const size = start(row + 1) - start(row);
      if (size < 3) return false;
      for (let i = start(row); i < start(row + 1); i++) faces.addCorner(items[i]);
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
  for (let row = 0; row < vertexLists.rows; row++) {
    const size = vertexLists.start(row + 1) - vertexLists.start(row);
    if (size < 3) continue;
    const start = uvLists.start(row);
    for (let i = 0; i < size && start + 2 * i + 1 < uvLists.start(row + 1); i++) {
      data[2 * (corner + i)] = finiteOrZero(uvLists.items[start + 2 * i]);
      data[2 * (corner + i) + 1] = 1 - finiteOrZero(uvLists.items[start + 2 * i + 1]);
    }
    corner += size;
  }
  return { per: 'corner', data };
}

/** The lists as faces without a copy, unless one is too short for a face. */
function asTheyStand({ items, rows, start, size }: ListColumn<Uint32Array>): Faces | undefined {
  if (size === 3) return { indices: items };
  const offsets = new Uint32Array(rows + 1);
  for (let row = 1; row <= rows; row++) {
    offsets[row] = start(row);
    if (offsets[row] - offsets[row - 1] < 3) return undefined;
  }
  return { indices: items, offsets };
}

function vertexListsOf(table?: Table): ListColumn<Uint32Array> | undefined {
  if (!table) return undefined;
  if (!table.vertexLists) throw new MeshError('invalid', 'its faces have no list named "vertex_indices"');
  return table.vertexLists;
}

/** Every other triangle of a strip is wound backwards, and one with a vertex twice only joins two strips. */
function addStrips(faces: FaceList, { items, rows, start }: ListColumn<Uint32Array>): void {
  for (let row = 0; row < rows; row++) {
    let first = start(row);
    for (let i = first; i < start(row + 1); i++) {
      if (items[i] === RESTART) first = i + 1;
      if (i < first + 2) continue;
      const isOdd = (i - first) % 2;
      const a = items[i - 2 + isOdd];
      const b = items[i - 1 - isOdd];
      const c = items[i];
      if (a === b || b === c || c === a) continue;
      faces.addCorner(a);
      faces.addCorner(b);
      faces.addCorner(c);
      faces.endFace(3);
    }
  }
}
