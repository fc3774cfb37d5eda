import { MeshError } from '../../geometry/mesh-error.js';
import type { Mesh } from '../../geometry/mesh.js';
import { headOf } from '../detect.js';
import { toParts } from '../parts.js';
import { toPositions } from '../positions.js';
import type { SideFiles } from '../reader.js';
import { Scanner } from '../scanner.js';
import { ObjStatements } from './obj-statements.js';
import type { Material } from './read-mtl.js';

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
  return addParts(mesh, obj, sideFiles);
}

async function addParts(
  mesh: Mesh,
  { runs, libraries, faces }: ObjStatements,
  sideFiles: SideFiles,
): Promise<Mesh> {
  let materials: Map<string, Material> | undefined;
  if (libraries.size && faces.count) {
    const { readMtl } = await import('./read-mtl.js');
    materials = await readMtl(libraries, new Set(runs.map((run) => run.material)), sideFiles);
  }
  const starts = runs.map(({ firstFace, group, material }) => ({
    firstFace,
    ...(group && { name: group }),
    ...materials?.get(material)?.look,
  }));
  Object.assign(mesh, toParts(starts, faces.count));

  const mapOptions = runs.map((run) => materials?.get(run.material)?.mapOptions ?? '');
  if (mapOptions.some(Boolean)) {
    const { applyMapOptions } = await import('./map-options.js');
    applyMapOptions(mesh, mapOptions);
  }
  return mesh;
}

/** OBJ has no counts and no end mark, so only circumstance shows that a file was cut between statements. */
function checkWhole(obj: ObjStatements, scanner: Scanner): void {
  const { bytes } = scanner;
  const { count } = obj.faces;
  if (!count && obj.hasFreeForm) {
    throw new MeshError('unsupported', 'it has only free-form surfaces: export it as a polygon mesh');
  }
  if (!count && obj.uvs.count && !obj.hasLinesOrPoints) scanner.truncated('it ends before its first face');

  // A comment's count may be left from before an edit, so it counts only where the last line is unfinished.
  const stated = Number(/^#[ \t]*(?:faces|number of triangles):[ \t]*(\d+)/im.exec(headOf(bytes))?.[1]);
  if (stated > count && (!count || bytes[bytes.length - 1] >= 32)) {
    scanner.truncated(`its header counts ${stated} faces, but it holds ${count}`);
  }
}
