import { aroundY, gridMesh, gridPoints, TURN, type ShapeMesh, type Sizes } from './grid.js';

/** A trefoil: a tube along a curve that goes twice around Y, and three times around a torus's tube. */
export function knot({ rows, columns, radius, tube }: Sizes): ShapeMesh {
  const coil = 0.45 * radius;
  const positions = gridPoints(rows, columns, (row, column) => {
    const t = (TURN * column) / columns;
    const cos = Math.cos(3 * t);
    const sin = Math.sin(3 * t);
    const distance = radius + coil * cos;
    // The torus's normal is square to the curve, so it gives the tube a frame that closes without a twist.
    const speed = Math.hypot(2 * distance, 3 * coil);
    const outward = -tube * Math.cos((TURN * row) / rows);
    const sideways = (tube * Math.sin((TURN * row) / rows)) / speed;
    const over = sideways * 2 * distance;
    const ahead = -sideways * 3 * coil;
    const away = distance + outward * cos - over * sin;
    return aroundY(
      2 * t + Math.atan2(ahead, away),
      Math.hypot(ahead, away),
      (coil + outward) * sin + over * cos,
    );
  });
  return gridMesh(rows, columns, positions, (row, column) => (row % rows) * columns + (column % columns));
}
