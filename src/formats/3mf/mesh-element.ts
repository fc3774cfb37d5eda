import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import { NumberList } from '../number-list.js';
import { rowPattern, toNumber, type Attributes, type Handlers } from './xml.js';

/** In `properties`: the triangle does not give this number. */
export const UNSET = 0xffffffff;

const VERTEX = rowPattern('vertex', ['x', 'y', 'z']);
const TRIANGLE = rowPattern('triangle', ['v1', 'v2', 'v3']);

export interface MeshElement {
  positions: Float64Array;
  indices: Uint32Array;
  /** pid, p1, p2 and p3 for each triangle. Absent where no triangle has them. */
  properties?: Uint32Array;
}

/** Makes the handlers for a `<mesh>`. Its lists serve one mesh after another, so small ones stay cheap. */
export function meshReader(): (done: (mesh: MeshElement) => void) => Handlers {
  const positions = new NumberList(Float64Array);
  const indices = new NumberList(Uint32Array);
  const properties = new NumberList(Uint32Array);

  function addVertex(x?: string, y?: string, z?: string) {
    positions.push(toNumber(x, 'x'));
    positions.push(toNumber(y, 'y'));
    positions.push(toNumber(z, 'z'));
  }

  function corner(text: string | undefined, what: string) {
    const index = toNumber(text, what);
    if (index >>> 0 !== index || 3 * index >= positions.length) {
      throw new MeshError('invalid', `triangle uses vertex ${index}, but there are ${positions.length / 3}`);
    }
    indices.push(index);
  }

  function property(text: string | undefined, what: string) {
    properties.push(text ? toNumber(text, what) : UNSET);
  }

  function addTriangle(v1?: string, v2?: string, v3?: string) {
    checkLimit('triangles', indices.length / 3 + 1);
    corner(v1, 'v1');
    corner(v2, 'v2');
    corner(v3, 'v3');
  }

  function vertex({ x, y, z }: Attributes) {
    addVertex(x, y, z);
  }

  function triangle({ v1, v2, v3, pid, p1, p2, p3 }: Attributes) {
    const before = indices.length / 3;
    addTriangle(v1, v2, v3);
    if (!pid && !p1) return;
    properties.padTo(4 * before, UNSET);
    property(pid, 'pid');
    property(p1, 'p1');
    property(p2, 'p2');
    property(p3, 'p3');
  }

  function take(): MeshElement {
    const mesh: MeshElement = { positions: positions.toArray(), indices: indices.toArray() };
    if (properties.length > 0) {
      properties.padTo((4 * indices.length) / 3, UNSET);
      mesh.properties = properties.toArray();
    }
    for (const list of [positions, indices, properties]) list.shortenTo(0);
    return mesh;
  }

  const elements = {
    vertices: () => ({ elements: { vertex }, row: { pattern: VERTEX, take: addVertex } }),
    triangles: () => ({ elements: { triangle }, row: { pattern: TRIANGLE, take: addTriangle } }),
  };
  return (done) => ({ elements, close: () => done(take()) });
}
