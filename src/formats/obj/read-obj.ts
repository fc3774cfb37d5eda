import type { Mesh } from '../../geometry/mesh.js';
import { toParts } from '../parts.js';
import { toPositions } from '../positions.js';
import type { SideFiles } from '../reader.js';
import { Scanner, SPACE } from '../scanner.js';
import { ObjStatements } from './obj-statements.js';

export async function readObj(bytes: Uint8Array, sideFiles: SideFiles): Promise<Mesh> {
  const scanner = new Scanner(bytes);
  const obj = new ObjStatements(scanner);
  const { vertices, faces, colors } = obj;
  const isUnfinished = bytes[bytes.length - 1] >= SPACE;
  if (isUnfinished || !faces.count) (await import('./check-whole.js')).checkWhole(obj, scanner, isUnfinished);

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
  if (obj.smoothingGroups.length && (!mesh.normals || obj.normals.hasGaps)) {
    const { smoothNormals } = await import('./smoothing-groups.js');
    mesh.normals = smoothNormals(mesh, obj.smoothingGroups);
  }
  const starts = obj.runs.map(({ firstFace, group }) => ({ firstFace, ...(group && { name: group }) }));
  if (!obj.libraries.size || !faces.count) return { ...mesh, ...toParts(starts, faces.count) };
  const { applyMaterials } = await import('./apply-materials.js');
  return applyMaterials(mesh, starts, obj, sideFiles);
}
