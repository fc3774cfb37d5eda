import type { Items } from './attributes.js';
import { COMPONENTS, parseLayout } from './layout.js';
import { firstCorner, itemAt, type Attribute, type Mesh } from './mesh.js';
import { cornerNormals } from './normals.js';
import { triangulate } from './triangulate.js';

/** How many copies of one vertex are searched for an equal one. It keeps the tip of a fan linear. */
const SEARCHED_COPIES = 16;

/** One number of the layout. */
interface Column extends Attribute<Items> {
  place: number;
  width: number;
  component: number;
  divisor: number;
}

/**
 * Triangles ready for `bufferData`, with a float for each name in `layout`, such as `'x y z nx ny nz u v'`.
 * Vertices keep their numbers; copies follow where a vertex's corners differ. Missing normals are computed as
 * `cornerNormals` does, other missing numbers are 0, and colours run from 0 to 1.
 */
export function interleave(mesh: Mesh, layout: string): { vertices: Float32Array; indices: Uint32Array } {
  const names = parseLayout(layout);
  const shaded = names.some((name) => COMPONENTS.normals.includes(name)) && mesh.indices.length > 0;
  const cut = triangulate(shaded ? { ...mesh, normals: completeNormals(mesh) } : mesh);
  const sources = { ...cut, positions: { per: 'vertex' as const, data: cut.positions } };
  const columns = Object.entries(COMPONENTS).flatMap(([key, components]) => {
    const source = sources[key as keyof typeof COMPONENTS];
    const [width, divisor] = [components.length, key === 'colors' ? 255 : 1];
    return components.flatMap((name, component): Column[] =>
      source && names.includes(name)
        ? [{ ...source, place: names.indexOf(name), width, component, divisor }]
        : [],
    );
  });

  const { indices, cornerOf } = splitVertices(
    cut,
    columns.filter(({ per }) => per !== 'vertex'),
  );
  const vertices = new Float32Array(names.length * cornerOf.length);
  for (const column of columns) {
    for (let vertex = 0; vertex < cornerOf.length; vertex++) {
      const corner = cornerOf[vertex];
      if (corner < 0 && column.per !== 'vertex') continue;
      const value = read(column, corner < 0 ? vertex : cut.indices[corner], corner);
      vertices[names.length * vertex + column.place] = value / column.divisor;
    }
  }
  return { vertices, indices };
}

function read({ per, data, width, component }: Column, vertex: number, corner: number): number {
  return data[width * itemAt(per, vertex, (corner / 3) | 0, corner) + component];
}

/** Numbers the distinct corners of each vertex. `cornerOf` has a corner for each number, or −1 if it is unused. */
function splitVertices(mesh: Mesh, columns: Column[]): { indices: Uint32Array; cornerOf: Int32Array } {
  let count = mesh.positions.length / 3;
  const indices = new Uint32Array(mesh.indices.length);
  const cornerOf = new Int32Array(count + indices.length).fill(-1, 0, count);
  const nextCopy = new Uint32Array(cornerOf.length);
  const equal = (a: number, b: number) => {
    for (const column of columns) if (read(column, 0, a) !== read(column, 0, b)) return false;
    return true;
  };
  for (let corner = 0; corner < indices.length; corner++) {
    const vertex = mesh.indices[corner];
    let copy = vertex;
    if (cornerOf[vertex] < 0) cornerOf[vertex] = corner;
    for (let searched = 1; !equal(cornerOf[copy], corner); searched++) {
      copy = searched < SEARCHED_COPIES ? nextCopy[copy] : 0;
      if (copy) continue;
      copy = count++;
      cornerOf[copy] = corner;
      nextCopy[copy] = nextCopy[vertex];
      nextCopy[vertex] = copy;
      break;
    }
    indices[corner] = copy;
  }
  return { indices, cornerOf: cornerOf.subarray(0, count) };
}

/** The mesh's own normals, with computed ones where it has none. */
function completeNormals(mesh: Mesh): Attribute {
  const { normals: own, indices, offsets } = mesh;
  if (!own) return { per: 'corner', data: cornerNormals(mesh) };
  const isGiven = (at: number) => own.data[at] || own.data[at + 1] || own.data[at + 2];
  if (own.data.every((_, at) => at % 3 || isGiven(at))) return own;

  const data = cornerNormals(mesh);
  for (let face = 0, corner = 0; corner < indices.length; corner++) {
    if (corner === firstCorner(offsets, face + 1)) face++;
    const at = 3 * itemAt(own.per, indices[corner], face, corner);
    if (isGiven(at)) for (let axis = 0; axis < 3; axis++) data[3 * corner + axis] = own.data[at + axis];
  }
  return { per: 'corner', data };
}
