import type { Attribute, Mesh } from '../mesh.js';

export const TURN = 2 * Math.PI;

/** A shape's options, with defaults and minimums applied. */
export type Sizes = Record<'rows' | 'columns' | 'radius' | 'tube' | 'depth', number>;

export type ShapeMesh = Mesh & { uvs: Attribute };

/**
 * Rows of cells as a picture has them: seen from the front, rows run down and columns to the right.
 * `vertexAt` numbers the grid's points, and so closes seams. Where a whole line of points is one vertex, a pole,
 * the cells beside it are triangles.
 */
export function gridMesh(
  rows: number,
  columns: number,
  positions: Float32Array,
  vertexAt: (row: number, column: number) => number,
): ShapeMesh {
  const isPole = (row: number) => vertexAt(row, 0) === vertexAt(row, 1);
  const offsets = new Uint32Array(rows * columns + 1);
  const indices = new Uint32Array(columns * (4 * rows - +isPole(0) - +isPole(rows)));
  const uvs = new Float32Array(2 * indices.length);
  let corner = 0;
  const add = (vertex: number, u: number, v: number) => {
    indices[corner] = vertex;
    uvs[2 * corner] = u;
    uvs[2 * corner++ + 1] = v;
  };

  for (let row = 0, face = 0; row < rows; row++) {
    const top = row / rows;
    const bottom = (row + 1) / rows;
    let topLeft = vertexAt(row, 0);
    let bottomLeft = vertexAt(row + 1, 0);
    for (let column = 0; column < columns; column++) {
      const left = column / columns;
      const right = (column + 1) / columns;
      const topRight = vertexAt(row, column + 1);
      const bottomRight = vertexAt(row + 1, column + 1);
      // A pole takes the middle of its cell, so that the picture does not shear.
      add(topLeft, topLeft === topRight ? (left + right) / 2 : left, top);
      add(bottomLeft, bottomLeft === bottomRight ? (left + right) / 2 : left, bottom);
      if (bottomLeft !== bottomRight) add(bottomRight, right, bottom);
      if (topLeft !== topRight) add(topRight, right, top);
      offsets[++face] = corner;
      topLeft = topRight;
      bottomLeft = bottomRight;
    }
  }
  return {
    positions,
    indices,
    ...(corner > 3 * rows * columns && { offsets }),
    uvs: { per: 'corner', data: uvs },
  };
}

/** The positions of a grid of points, row by row. */
export function gridPoints(
  rows: number,
  columns: number,
  point: (row: number, column: number) => number[],
): Float32Array {
  const positions = new Float32Array(3 * rows * columns);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const xyz = point(row, column);
      for (let axis = 0; axis < 3; axis++) positions[at++] = xyz[axis];
    }
  }
  return positions;
}

/** The point at `angle` around Y. It starts at −Z, so that the middle of a picture faces +Z. */
export function aroundY(angle: number, radius: number, y: number): number[] {
  return [-radius * Math.sin(angle), y, -radius * Math.cos(angle)];
}
