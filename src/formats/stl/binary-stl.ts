import { MeshError } from '../../geometry/mesh-error.js';
import type { Mesh } from '../../geometry/mesh.js';
import { VertexTable } from '../../geometry/vertex-table.js';
import { fitsFloat } from '../scanner.js';
import { FACET, HEADER, viewOf } from './binary-layout.js';

export async function readFacets(bytes: Uint8Array, count: number): Promise<Mesh> {
  const view = viewOf(bytes);
  const mesh = weldFacets(view, count);
  const header = String.fromCharCode(...bytes.subarray(0, HEADER - 4));
  const wordAt = (facet: number) => view.getUint16(HEADER + FACET * (facet + 1) - 2, true);

  let mayHaveColors = count > 0 && header.includes('COLOR=');
  for (let facet = 0; facet < count; facet++) mayHaveColors ||= wordAt(facet) >= 0x8000;
  if (!mayHaveColors) return mesh;
  const { facetColors } = await import('./facet-colors.js');
  return { ...mesh, ...facetColors(header, count, wordAt) };
}

function weldFacets(view: DataView, count: number): Mesh {
  // A closed surface has half as many vertices as triangles, and an open one a few more.
  const vertices = new VertexTable(Math.ceil(0.52 * count));
  const indices = new Uint32Array(3 * count);
  for (let facet = 0; facet < count; facet++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = HEADER + FACET * facet + 12 * (corner + 1);
      const x = view.getFloat32(at, true);
      const y = view.getFloat32(at + 4, true);
      const z = view.getFloat32(at + 8, true);
      if (!(fitsFloat(x) && fitsFloat(y) && fitsFloat(z))) {
        throw new MeshError('invalid', `triangle ${facet} has a coordinate that is not a finite number`);
      }
      indices[3 * facet + corner] = vertices.add(x, y, z);
    }
  }
  return { positions: vertices.positions(), indices };
}
