import { vec3 } from 'gl-matrix';
import { createShape, edges, vertexNormals } from '../../src/geometry/index.js';

/** In millimetres. */
const KNOT = { radius: 20, tube: 6, rows: 16, columns: 128 };
/** The farthest that noise moves a vertex along its normal. */
const NOISE = 0.9;

const triples = (numbers) =>
  Array.from({ length: numbers.length / 3 }, (_, i) => [...numbers.subarray(3 * i, 3 * i + 3)]);

/** The Park–Miller generator, from −1 to 1, so that every run writes the same files. */
function seededRandom(state) {
  return () => (2 * (state = (state * 48271) % 2147483647)) / 2147483647 - 1;
}

function neighboursIn(mesh) {
  const neighbours = triples(mesh.positions).map(() => []);
  const pairs = edges(mesh);
  pairs.forEach((vertex, end) => neighbours[vertex].push(pairs[end ^ 1]));
  return neighbours;
}

/** For each factor in turn, moves every vertex by that share of the way to the mean of its neighbours. */
function smooth(positions, neighbours, factors) {
  const step = (points, factor) =>
    points.map((point, vertex) => {
      const sum = neighbours[vertex].reduce((sum, other) => vec3.add(sum, sum, points[other]), [0, 0, 0]);
      return vec3.lerp([], point, vec3.scale(sum, sum, 1 / neighbours[vertex].length), factor);
    });
  return factors.reduce(step, positions);
}

/** The distance from a point to the tangent plane at the nearest vertex of a much finer, clean knot. */
function distanceToKnot() {
  const fine = createShape('knot', { ...KNOT, rows: 4 * KNOT.rows, columns: 4 * KNOT.columns });
  const [points, normals] = [fine.positions, vertexNormals(fine)].map(triples);
  return (point) => {
    let [nearest, least] = [0, Infinity];
    for (let vertex = 0; vertex < points.length; vertex++) {
      const squared = vec3.squaredDistance(point, points[vertex]);
      if (squared < least) [nearest, least] = [vertex, squared];
    }
    return Math.abs(vec3.dot(vec3.subtract([], point, points[nearest]), normals[nearest]));
  };
}

/** A knot with noise added, and the same after each of three filters, with every vertex's error. */
export function denoisingResults() {
  const clean = createShape('knot', KNOT);
  const [normals, neighbours] = [triples(vertexNormals(clean)), neighboursIn(clean)];
  const [random, errorAt] = [seededRandom(2026), distanceToKnot()];
  const noisy = triples(clean.positions).map((point, vertex) =>
    vec3.scaleAndAdd([], point, normals[vertex], NOISE * random()),
  );
  const after = (steps, ...factors) => {
    const positions = smooth(noisy, neighbours, Array(steps).fill(factors).flat());
    return { positions, indices: clean.indices, error: positions.map(errorAt) };
  };
  return {
    noisy: after(0),
    'laplacian-2': after(2, 0.5),
    'laplacian-8': after(8, 0.5),
    taubin: after(40, 0.5, -0.52),
  };
}
