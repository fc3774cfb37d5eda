import { gather } from '../../geometry/attributes.js';
import { firstCorner, faceCount, itemAt, type Attribute, type Mesh } from '../../geometry/mesh.js';
import { vertexNormals } from '../../geometry/normals.js';
import { VertexTable } from '../../geometry/vertex-table.js';
import type { NumberList } from '../number-list.js';

/**
 * The mesh's normals, with those it lacks averaged over the faces that share a vertex and a smoothing
 * group. Faces in group 0 get none.
 */
export function smoothNormals(mesh: Mesh, groups: NumberList<Uint32Array>): Attribute {
  groups.padTo(faceCount(mesh), 0);
  if (!mesh.normals && groupsKeepApart(mesh, groups)) return { per: 'vertex', data: vertexNormals(mesh) };

  const split = splitByGroup(mesh, groups);
  const data = gather(vertexNormals(split), 3, split.indices);
  const stated = mesh.normals;
  forEachCorner(mesh, (vertex, face, corner) => {
    const at = stated ? 3 * itemAt(stated.per, vertex, face, corner) : 0;
    if (stated && (stated.data[at] || stated.data[at + 1] || stated.data[at + 2])) {
      for (let axis = 0; axis < 3; axis++) data[3 * corner + axis] = stated.data[at + axis];
    } else if (!groups.at(face)) data.fill(0, 3 * corner, 3 * corner + 3);
  });
  return { per: 'corner', data };
}

/** Whether every face is in a group, and no vertex in two. */
function groupsKeepApart(mesh: Mesh, groups: NumberList<Uint32Array>): boolean {
  const ofVertex = new Uint32Array(mesh.positions.length / 3);
  let areApart = true;
  forEachCorner(mesh, (vertex, face) => {
    const group = groups.at(face);
    if (!group || (ofVertex[vertex] ||= group) !== group) areApart = false;
  });
  return areApart;
}

/** The same faces, on a copy of each vertex for each of its groups. */
function splitByGroup(mesh: Mesh, groups: NumberList<Uint32Array>): Mesh {
  const copies = new VertexTable(mesh.positions.length / 3);
  const indices = new Uint32Array(mesh.indices.length);
  forEachCorner(mesh, (vertex, face, corner) => {
    const group = groups.at(face);
    // The table's keys are floats, which hold 24 bits each.
    indices[corner] = copies.add(vertex & 0xffffff, group & 0xffffff, (vertex >>> 24) * 256 + (group >>> 24));
  });
  const originals = new Uint32Array(copies.count);
  indices.forEach((copy, corner) => (originals[copy] = mesh.indices[corner]));
  return { positions: gather(mesh.positions, 3, originals), indices, offsets: mesh.offsets };
}

function forEachCorner(
  { indices, offsets }: Mesh,
  visit: (vertex: number, face: number, corner: number) => void,
): void {
  for (let face = 0, corner = 0; corner < indices.length; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++)
      visit(indices[corner], face, corner);
  }
}
