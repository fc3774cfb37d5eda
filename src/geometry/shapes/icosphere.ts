import { VertexTable } from '../vertex-table.js';
import { TURN, type ShapeMesh, type Sizes } from './grid.js';
import { icosahedron } from './solids.js';

/** An icosahedron with each edge cut into `rows`, blown up to a sphere. */
export function icosphere({ rows, radius }: Sizes): ShapeMesh {
  const base = icosahedron({ radius: 1 });
  const table = new VertexTable(10 * rows * rows + 2);
  const indices = new Uint32Array(60 * rows * rows);
  for (let first = 0, corner = 0; first < 60; first += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => base.positions.subarray(3 * base.indices[first + k]));
    // On an edge one weight is 0, so both of its faces get the very same sum.
    const add = (i: number, j: number) => {
      const k = rows - i - j;
      const x = k * a[0] + i * b[0] + j * c[0];
      const y = k * a[1] + i * b[1] + j * c[1];
      const z = k * a[2] + i * b[2] + j * c[2];
      const scale = radius / Math.sqrt(x * x + y * y + z * z);
      indices[corner++] = table.add(scale * x, scale * y, scale * z);
    };
    for (let i = 0; i < rows; i++) {
      for (let j = 0; i + j < rows; j++) {
        add(i, j);
        add(i + 1, j);
        add(i, j + 1);
        if (i + j + 1 === rows) break;
        add(i + 1, j);
        add(i + 1, j + 1);
        add(i, j + 1);
      }
    }
  }
  const positions = table.positions();
  return { positions, indices, uvs: { per: 'corner', data: globeUVs(positions, indices) } };
}

/** Longitude and latitude. A triangle across the seam reaches past 0 or 1, where the picture repeats. */
function globeUVs(positions: Float32Array, indices: Uint32Array): Float32Array {
  const longitude = (x: number, z: number) => 0.5 + Math.atan2(x, z) / TURN;
  const sum = (first: number, axis: number) =>
    positions[3 * indices[first] + axis] +
    positions[3 * indices[first + 1] + axis] +
    positions[3 * indices[first + 2] + axis];
  const uvs = new Float32Array(2 * indices.length);
  for (let first = 0; first < indices.length; first += 3) {
    const middle = longitude(sum(first, 0), sum(first, 2));
    for (let corner = first; corner < first + 3; corner++) {
      const x = positions[3 * indices[corner]];
      const z = positions[3 * indices[corner] + 2];
      const u = x || z ? longitude(x, z) : middle;
      uvs[2 * corner] = u + Math.round(middle - u);
      uvs[2 * corner + 1] =
        Math.atan2(Math.sqrt(x * x + z * z), positions[3 * indices[corner] + 1]) / Math.PI;
    }
  }
  return uvs;
}
