import { aroundY, TURN, type ShapeMesh, type Sizes } from './grid.js';

/** Unit vectors, evenly around Y at one height, turned by `phase` of a step. */
function ring(count: number, y: number, phase = 0): number[][] {
  return Array.from({ length: count }, (_, k) =>
    aroundY((TURN * (k + phase)) / count, Math.sqrt(1 - y * y), y),
  );
}

function icosahedral(): number[][] {
  const y = Math.sqrt(1 / 5);
  return [[0, 1, 0], ...ring(5, y), ...ring(5, -y, 0.5), [0, -1, 0]];
}

function dodecahedral(): number[][] {
  const [high, low] = [2, -2].map((k) => Math.sqrt((5 + k * Math.sqrt(5)) / 15));
  return [...ring(5, high, 0.5), ...ring(5, low, 0.5), ...ring(5, -low), ...ring(5, -high)];
}

export function tetrahedron({ radius }: Sizes): ShapeMesh {
  return solid([[0, 1, 0], ...ring(3, -1 / 3)], [...ring(3, 1 / 3, 0.5), [0, -1, 0]], radius);
}

export function octahedron({ radius }: Sizes): ShapeMesh {
  const y = Math.sqrt(1 / 3);
  return solid([[0, 1, 0], ...ring(4, 0), [0, -1, 0]], [...ring(4, y, 0.5), ...ring(4, -y, 0.5)], radius);
}

export function dodecahedron({ radius }: Sizes): ShapeMesh {
  return solid(dodecahedral(), icosahedral(), radius);
}

export function icosahedron({ radius }: Pick<Sizes, 'radius'>): ShapeMesh {
  return solid(icosahedral(), dodecahedral(), radius);
}

/** A Platonic solid from its vertices and its dual's, which are its normals. Each face shows the picture upright. */
function solid(vertices: number[][], normals: number[][], radius: number): ShapeMesh {
  const dot = (a: number[], b: number[]) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const corners = normals.flatMap((normal) => {
    const [x, y, z] = normal;
    const level = Math.hypot(x, z);
    const right = level ? [z / level, 0, -x / level] : [1, 0, 0];
    const up = [y * right[2], level, -y * right[0]];
    const height = Math.max(...vertices.map((point) => dot(point, normal)));
    const width = 2 * Math.sqrt(1 - height * height);
    return vertices
      .map((point, vertex) => ({ vertex, s: dot(point, right) / width, t: dot(point, up) / width }))
      .filter(({ vertex }) => dot(vertices[vertex], normal) > height - 1e-6)
      .sort((a, b) => Math.atan2(a.t, a.s) - Math.atan2(b.t, b.s));
  });
  const sides = corners.length / normals.length;
  return {
    positions: Float32Array.from(vertices.flat(), (x) => radius * x),
    indices: Uint32Array.from(corners, ({ vertex }) => vertex),
    ...(sides > 3 && { offsets: new Uint32Array(normals.length + 1).map((_, face) => sides * face) }),
    uvs: { per: 'corner', data: Float32Array.from(corners.flatMap(({ s, t }) => [0.5 + s, 0.5 - t])) },
  };
}
