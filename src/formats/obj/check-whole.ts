import { MeshError } from '../../geometry/mesh-error.js';
import { headOf } from '../detect.js';
import type { Scanner } from '../scanner.js';
import type { ObjStatements } from './obj-statements.js';

/**
 * For a file without faces or without a last line break. OBJ has no counts and no end mark, so only
 * circumstance shows that it was cut.
 */
export function checkWhole(obj: ObjStatements, scanner: Scanner, isUnfinished: boolean): void {
  const { vertices, uvs, normals } = obj;
  const { count } = obj.faces;
  if (!count && obj.hasFreeForm) {
    throw new MeshError('unsupported', 'it has only free-form surfaces: export it as a polygon mesh');
  }
  // A point cloud has no UVs, and a normal for each point or for none.
  const awaitsFaces = uvs.count || (normals.count && normals.count !== vertices.count);
  if (!count && !obj.hasLinesOrPoints && (awaitsFaces || (isUnfinished && obj.libraries.size))) {
    scanner.truncated('it ends before its first face');
  }

  // MeshLab and Open3D write their counts as comments.
  const stated = Number(/^#\s*(?:faces|number of triangles):\s*(\d+)/im.exec(headOf(scanner.bytes))?.[1]);
  if (stated > count) {
    scanner.truncated(`its header counts ${stated} faces, but it holds ${count}`);
  }
}
