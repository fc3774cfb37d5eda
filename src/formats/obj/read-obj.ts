import { MeshError } from '../../geometry/mesh-error.js';
import type { Mesh } from '../../geometry/mesh.js';
import { headOf } from '../detect.js';
import { toParts } from '../parts.js';
import { toPositions } from '../positions.js';
import type { SideFiles } from '../reader.js';
import { Scanner, SPACE } from '../scanner.js';
import { ObjStatements } from './obj-statements.js';

export async function readObj(bytes: Uint8Array, sideFiles: SideFiles): Promise<Mesh> {
  const scanner = new Scanner(bytes);
  const obj = new ObjStatements(scanner);
  checkWhole(obj, scanner);

  const { vertices, faces, colors } = obj;
  const mesh: Mesh = {
    ...toPositions(vertices.count, (vertex, axis) => vertices.values.at(3 * vertex + axis)),
    ...faces.finish(),
    firstNumber: 1,
  };
  for (const name of ['uvs', 'normals'] as const) {
    const attribute = obj[name].toAttribute(mesh.indices, vertices.count);
    if (attribute) mesh[name] = attribute;
  }
  if (colors.length) {
    const { toColors } = await import('../colors.js');
    colors.padTo(4 * vertices.count, NaN);
    mesh.colors = toColors('vertex', vertices.count, (vertex, channel) => colors.at(4 * vertex + channel));
  }
  if (obj.smoothingGroups.length && (!mesh.normals || obj.normals.uses < mesh.indices.length)) {
    const { smoothNormals } = await import('./smoothing-groups.js');
    mesh.normals = smoothNormals(mesh, obj.smoothingGroups);
  }
  const starts = obj.runs.map(({ firstFace, group }) => ({ firstFace, ...(group && { name: group }) }));
  if (!obj.libraries.size || !faces.count) return { ...mesh, ...toParts(starts, faces.count) };
  const { applyMaterials } = await import('./apply-materials.js');
  return applyMaterials(mesh, starts, obj, sideFiles);
}

/** OBJ has no counts and no end mark, so only circumstance shows that a file was cut between statements. */
function checkWhole(obj: ObjStatements, scanner: Scanner): void {
  const { bytes } = scanner;
  const { vertices, uvs, normals } = obj;
  const { count } = obj.faces;
  if (!count && obj.hasFreeForm) {
    throw new MeshError('unsupported', 'it has only free-form surfaces: export it as a polygon mesh');
  }
  // A point cloud has no UVs, and a normal for each point or for none.
  const awaitsFaces = uvs.count || (normals.count && normals.count !== vertices.count);
  const isUnfinished = bytes[bytes.length - 1] >= SPACE;
  if (!count && !obj.hasLinesOrPoints && (awaitsFaces || (isUnfinished && obj.libraries.size))) {
    scanner.truncated('it ends before its first face');
  }

  // A comment's count may be left from before an edit, so it needs a second sign.
  const stated = Number(/^#\s*(?:faces|number of triangles):\s*(\d+)/im.exec(headOf(bytes))?.[1]);
  if (stated > count && (!count || isUnfinished)) {
    scanner.truncated(`its header counts ${stated} faces, but it holds ${count}`);
  }
}
