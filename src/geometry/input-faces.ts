import { invalid, isList, type Numbers } from './input-arrays.js';
import { checkLimit } from './limits.js';
import type { Mesh } from './mesh.js';

/** Checked copies of faces given as rows, as corners with `offsets`, or as three corners each. */
export function toFaces(
  faces: Numbers,
  givenOffsets: ArrayLike<number> | undefined,
  vertexCount: number,
  base: number,
): Pick<Mesh, 'indices' | 'offsets'> {
  if (!isList(faces)) throw invalid('indices or faces must be an array');
  const rows = isList(faces[0]) ? (faces as ArrayLike<ArrayLike<number>>) : undefined;
  const offsets = rows ? offsetsOfRows(rows) : givenOffsets;
  const cornerCount = rows ? offsets![rows.length] : faces.length;
  if (offsets) checkOffsets(offsets, cornerCount);
  else if (cornerCount % 3)
    throw invalid(`there are ${cornerCount} indices, but triangles need a multiple of 3`);
  const count = offsets ? offsets.length - 1 : cornerCount / 3;
  checkLimit('triangles', cornerCount - 2 * count);

  const indices = new Uint32Array(cornerCount);
  for (let face = 0, corner = 0; face < count; face++) {
    for (let k = 0, end = offsets ? offsets[face + 1] : corner + 3; corner < end; k++, corner++) {
      const vertex = rows ? rows[face][k] : (faces[corner] as number);
      if (!(Number.isInteger(vertex) && vertex >= base && vertex < base + vertexCount)) {
        throw invalid(
          `face ${face + base} uses vertex ${vertex}, but an index must be in the range ${base} to ${base + vertexCount - 1}`,
        );
      }
      indices[corner] = vertex - base;
    }
  }
  return offsets && cornerCount > 3 * count ? { indices, offsets: new Uint32Array(offsets) } : { indices };
}

function offsetsOfRows(rows: ArrayLike<ArrayLike<number>>): Float64Array {
  const offsets = new Float64Array(rows.length + 1);
  for (let face = 0; face < rows.length; face++)
    offsets[face + 1] = offsets[face] + (rows[face]?.length ?? 0);
  return offsets;
}

function checkOffsets(offsets: ArrayLike<number>, cornerCount: number): void {
  if (offsets[0] !== 0 || offsets[offsets.length - 1] !== cornerCount) {
    throw invalid(`offsets must run from 0 to the number of indices, ${cornerCount}`);
  }
  for (let face = 0; face < offsets.length - 1; face++) {
    const corners = offsets[face + 1] - offsets[face];
    if (!(Number.isInteger(corners) && corners >= 3)) {
      throw invalid(`the face at index ${face} has ${corners} corners, but needs 3 or more`);
    }
  }
}
