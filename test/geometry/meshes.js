import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createMesh, createShape } from '../../src/geometry/index.js';

/** Checks a property with a fixed seed. FUZZ_RUNS sets the number of cases. */
export function forAll(arbitraries, property, runs = 60) {
  const numRuns = Number(process.env.FUZZ_RUNS ?? runs);
  fc.assert(fc.property(...arbitraries, property), { seed: 20, numRuns });
}

export function assertNear(actual, expected, tolerance = 1e-6) {
  const [found, wanted] = [actual, expected].map((x) => (typeof x === 'number' ? [x] : [...x]));
  assert.equal(found.length, wanted.length);
  const at = found.findIndex((x, k) => !(Math.abs(x - wanted[k]) <= tolerance));
  assert.equal(at, -1, `number ${at} is ${found[at]}, not ${wanted[at]}`);
}

export const minus = (a, b) => a.map((x, k) => x - b[k]);
export const dot = (a, b) => a.reduce((sum, x, k) => sum + x * b[k], 0);
export const cross = (a, b) => [1, 2, 0].map((k) => a[k] * b[(k + 1) % 3] - a[(k + 1) % 3] * b[k]);
export const unit = (a) => a.map((x) => x / Math.hypot(...a));

export function rowsOf(numbers, width = 3) {
  return Array.from({ length: numbers.length / width }, (_, k) => [
    ...numbers.slice(width * k, width * (k + 1)),
  ]);
}

export function facesOf({ indices, offsets }) {
  return offsets
    ? [...offsets.slice(1)].map((end, f) => [...indices.slice(offsets[f], end)])
    : rowsOf(indices);
}

/** Each face as the points of its corners. */
export function polygonsOf(mesh) {
  const points = rowsOf(mesh.positions);
  return facesOf(mesh).map((face) => face.map((vertex) => points[vertex]));
}

/** A mesh in which no two faces share a vertex. */
export function soupOf(polygons) {
  let vertex = 0;
  return createMesh({
    positions: polygons.flat(),
    faces: polygons.map((points) => points.map(() => vertex++)),
  });
}

export function moved(mesh, move) {
  return { ...mesh, positions: new Float32Array(rowsOf(mesh.positions).flatMap(move)) };
}

export const scaled = (mesh, scale) => moved(mesh, (point) => point.map((x) => x * scale));

export const CLOSED_SHAPES =
  'torus sphere icosphere cube cylinder pipe cone knot tetrahedron octahedron dodecahedron icosahedron'.split(
    ' ',
  );

export const scales = fc.integer({ min: -12, max: 12 }).map((power) => 10 ** power);

export const closedShapes = fc
  .tuple(fc.constantFrom(...CLOSED_SHAPES), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 20 }))
  .map(([name, rows, columns]) => createShape(name, { rows, columns }));

/** Any faces on a small lattice: full of equal positions, repeated corners and faces without area. */
export const tangles = fc
  .array(fc.tuple(...Array(3).fill(fc.integer({ min: -2, max: 2 }))), { minLength: 1, maxLength: 12 })
  .chain((positions) =>
    fc
      .array(fc.array(fc.nat(positions.length - 1), { minLength: 3, maxLength: 6 }), {
        minLength: 1,
        maxLength: 16,
      })
      .map((faces) => createMesh({ positions, faces })),
  );
