import { firstCorner } from '../mesh.js';
import { MeshError } from '../mesh-error.js';
import { aroundY, gridMesh, gridPoints, TURN, type ShapeMesh, type Sizes } from './grid.js';

/** Distance from the Y axis, and height. */
type ProfilePoint = [radius: number, y: number];

export function torus({ rows, columns, radius, tube }: Sizes): ShapeMesh {
  return lathe(
    steps(rows, (t) => [radius - tube * Math.cos(TURN * t), tube * Math.sin(TURN * t)]),
    columns,
    true,
  );
}

export function sphere({ rows, columns, radius }: Sizes): ShapeMesh {
  const meridian = steps(rows, (t) => [radius * Math.sin(Math.PI * t), radius * Math.cos(Math.PI * t)]);
  return lathe([...meridian, [0, -radius]], columns);
}

export function cylinder(sizes: Sizes): ShapeMesh {
  const { rows, columns, radius, depth } = sizes;
  const wall = steps(rows, (t) => [radius, depth * (0.5 - t)]);
  return mapWallsAndCaps(
    lathe([[0, depth / 2], ...wall, [radius, -depth / 2], [0, -depth / 2]], columns),
    sizes,
  );
}

export function cone(sizes: Sizes): ShapeMesh {
  const { rows, columns, radius, depth } = sizes;
  const wall = steps(rows, (t) => [radius * t, depth * (0.5 - t)]);
  return mapWallsAndCaps(lathe([...wall, [radius, -depth / 2], [0, -depth / 2]], columns), sizes);
}

export function pipe(sizes: Sizes): ShapeMesh {
  const { rows, columns, radius, tube, depth } = sizes;
  if (tube >= radius) {
    throw new MeshError('invalid', `a pipe's tube is ${tube}, but must be less than its radius, ${radius}`);
  }
  const outer: ProfilePoint[] = [...steps(rows, (t) => [radius, depth * (0.5 - t)]), [radius, -depth / 2]];
  const inner = outer.map(([, y]): ProfilePoint => [radius - tube, -y]);
  return mapWallsAndCaps(lathe([...outer, ...inner], columns, true), sizes);
}

/** Even steps from 0 up to, but not including, 1. */
function steps(count: number, point: (t: number) => ProfilePoint): ProfilePoint[] {
  return Array.from({ length: count }, (_, step) => point(step / count));
}

/** Turns a profile, which runs down the outside, about Y. It is a closed loop, or has a pole at each end. */
function lathe(profile: ProfilePoint[], columns: number, loop = false): ShapeMesh {
  const rows = loop ? profile.length : profile.length - 1;
  const count = loop ? rows * columns : (rows - 1) * columns + 2;
  const vertexAt = (row: number, column: number) => {
    if (column === columns) column = 0;
    if (loop) return row < rows ? row * columns + column : column;
    return row && (row < rows ? (row - 1) * columns + column + 1 : count - 1);
  };

  const circle = gridPoints(1, columns, (_, column) => aroundY((TURN * column) / columns, 1, 0));
  const positions = new Float32Array(3 * count);
  profile.forEach(([radius, y], row) => {
    for (let column = 0; column < columns; column++) {
      const at = 3 * vertexAt(row, column);
      // Adding 0 turns −0 into 0.
      positions[at] = radius * circle[3 * column] + 0;
      positions[at + 1] = y;
      positions[at + 2] = radius * circle[3 * column + 2] + 0;
    }
  });
  return gridMesh(rows, columns, positions, vertexAt);
}

/** Wraps the whole picture around each wall, and lays it flat on each cap. */
function mapWallsAndCaps(mesh: ShapeMesh, { radius, depth }: Sizes): ShapeMesh {
  const { positions, indices, offsets } = mesh;
  const uvs = mesh.uvs.data;
  for (let face = 0, corner = 0; corner < indices.length; face++) {
    const height = positions[3 * indices[corner] + 1];
    // A face's first edge runs along the profile: down an outer wall, up an inner one, level on a cap.
    const rise = positions[3 * indices[corner + 1] + 1] - height;
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const at = 3 * indices[corner];
      if (rise > 0) uvs[2 * corner] = 1 - uvs[2 * corner];
      if (!rise) uvs[2 * corner] = 0.5 + positions[at] / (2 * radius);
      const v =
        0.5 + (rise ? -positions[at + 1] / depth : (Math.sign(height) * positions[at + 2]) / (2 * radius));
      uvs[2 * corner + 1] = v;
    }
  }
  return mesh;
}
