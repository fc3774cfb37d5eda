import { VertexTable } from '../vertex-table.js';
import type { ShapeMesh, Sizes } from './grid.js';

const VERTICES = ['001', '101', '111', '011', '100', '000', '010', '110'].map((xyz) => [...xyz].map(Number));

/** Each side's vertices, counted from 1, and which of its corners is the picture's top left. */
const SIDES = [
  [2, 5, 8, 3, 3],
  [1, 4, 7, 6, 2],
  [4, 3, 8, 7, 3],
  [1, 6, 5, 2, 0],
  [5, 6, 7, 8, 3],
  [1, 2, 3, 4, 3],
];

/** From the origin to `2 × radius`, in `rows` cells along Y and `columns` along X and Z. */
export function cube({ rows, columns, radius }: Sizes): ShapeMesh {
  const cells = [columns, rows, columns];
  const faces = 4 * rows * columns + 2 * columns * columns;
  const indices = new Uint32Array(4 * faces);
  const uvs = new Float32Array(8 * faces);
  // Sides meet exactly on a lattice of whole numbers.
  const lattice = VERTICES.map((xyz) => xyz.map((x, axis) => x * cells[axis]));
  const table = new VertexTable(faces + 2);
  for (const [x, y, z] of lattice) table.add(x, y, z);

  let corner = 0;
  for (const side of SIDES) {
    const [topLeft, bottomLeft, , topRight] = [0, 1, 2, 3].map((k) => lattice[side[(side[4] + k) % 4] - 1]);
    const [down, right] = [bottomLeft, topRight].map((end) => end.map((x, axis) => x - topLeft[axis]));
    const [height, width] = [down, right].map((edge) => Math.hypot(...edge));
    const at = (axis: number, row: number, column: number) =>
      topLeft[axis] + Math.sign(down[axis]) * row + Math.sign(right[axis]) * column;
    for (let cell = 0; cell < height * width; cell++) {
      for (let k = 0; k < 4; k++, corner++) {
        // Counter-clockwise from the top left: 0 and 3 are on top, 0 and 1 on the left.
        const place = (k + 4 - side[4]) % 4;
        const row = Math.floor(cell / width) + (place % 3 ? 1 : 0);
        const column = (cell % width) + (place >> 1);
        indices[corner] = table.add(at(0, row, column), at(1, row, column), at(2, row, column));
        uvs[2 * corner] = column / width;
        uvs[2 * corner + 1] = row / height;
      }
    }
  }
  return {
    positions: table.positions().map((x, at) => (2 * radius * x) / cells[at % 3]),
    indices,
    offsets: new Uint32Array(faces + 1).map((_, face) => 4 * face),
    uvs: { per: 'corner', data: uvs },
  };
}
