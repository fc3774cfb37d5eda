import { aroundY, gridMesh, gridPoints, TURN, type ShapeMesh, type Sizes } from './grid.js';

export function plane({ rows, columns, radius }: Sizes): ShapeMesh {
  const positions = gridPoints(rows + 1, columns + 1, (row, column) => [
    radius * ((2 * column) / columns - 1),
    radius * (1 - (2 * row) / rows),
    0,
  ]);
  return gridMesh(rows, columns, positions, (row, column) => row * (columns + 1) + column);
}

/** Equilateral, with its tip up and its vertices at `radius` from the centre. */
export function triangle({ radius }: Sizes): ShapeMesh {
  const half = Math.sqrt(0.75);
  return {
    positions: Float32Array.of(-half, -0.5, 0, half, -0.5, 0, 0, 1, 0).map((x) => radius * x),
    indices: Uint32Array.of(0, 1, 2),
    uvs: { per: 'corner', data: Float32Array.of(0, 1, 1, 1, 0.5, 1 - half) },
  };
}

/** A band, `2 × tube` wide, that stands upright at +Z and meets itself upside down at −Z. */
export function mobius({ rows, columns, radius, tube }: Sizes): ShapeMesh {
  const positions = gridPoints(rows + 1, columns, (row, column) => {
    const angle = (TURN * column) / columns;
    const across = tube * (1 - (2 * row) / rows);
    return aroundY(angle, radius + across * Math.cos(angle / 2), across * Math.sin(angle / 2));
  });
  return gridMesh(rows, columns, positions, (row, column) =>
    column < columns ? row * columns + column : (rows - row) * columns,
  );
}
