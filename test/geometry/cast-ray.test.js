import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { castRay } from '../../src/geometry/cast-ray.js';
import { fanFaces } from '../../src/geometry/fan.js';
import { createMesh, createShape, edges, triangulate } from '../../src/geometry/index.js';
import { buildRayTree } from '../../src/geometry/ray-tree.js';
import {
  assertNear,
  closedShapes,
  cross,
  dot,
  forAll,
  minus,
  polygonsOf,
  rowsOf,
  scaled,
  scales,
} from './meshes.js';

function caster(mesh) {
  const { corners } = fanFaces(mesh);
  const tree = structuredClone(buildRayTree(mesh, corners));
  return (origin, direction, options) => castRay(tree, mesh, corners, origin, direction, options);
}

/** Möller and Trumbore's test, on every triangle. */
function nearestOfAll(mesh, origin, direction) {
  const distances = polygonsOf(triangulate(mesh)).map(([a, b, c]) => {
    const [ab, ac, from] = [b, c, origin].map((point) => minus(point, a));
    const [p, q] = [cross(direction, ac), cross(from, ab)];
    const [u, v, t] = [dot(from, p), dot(direction, q), dot(ac, q)].map((x) => x / dot(ab, p));
    return u >= 0 && v >= 0 && u + v <= 1 && t >= 0 ? t : Infinity;
  });
  return Math.min(...distances);
}

test('a hit gives its distance, face, weights and side', () => {
  const hit = caster(createShape('cube'))([0.75, 0.25, 5], [0, 0, -2]);
  assert.deepEqual(hit, { distance: 2, triangle: 10, face: 5, u: 0.5, v: 0.25, front: true });
});

test('near, far and side choose among the hits', () => {
  const cast = (options) => caster(createShape('cube'))([0.3, 0.6, 5], [-0, 0, -1], options)?.face;
  const options = [
    { near: 4.5 },
    { far: 3.9 },
    { far: 4 },
    { side: 'back' },
    { side: 'front', near: 4.5 },
    { any: true, far: 4.5 },
  ];
  assert.deepEqual(options.map(cast), [4, undefined, 5, 4, undefined, 5]);
});

test('the tree finds what a test of every triangle finds', () => {
  // Sines of whole numbers keep the rays off the edges, where the plain test leaks.
  const points = fc.integer({ min: 1, max: 1e6 }).map((n) => [1, 2.3, 3.7].map((k) => Math.sin(k * n)));
  forAll(
    [closedShapes, points, points],
    (mesh, from, target) => {
      const origin = from.map((x) => 3 * x);
      const direction = minus(target, origin);
      const distance = caster(mesh)(origin, direction)?.distance ?? Infinity;
      assertNear(Math.min(distance, 99), Math.min(nearestOfAll(mesh, origin, direction), 99));
    },
    200,
  );
});

test('no ray escapes a sphere through a vertex or an edge, at any scale', () => {
  forAll(
    [scales, fc.constantFrom([0, 0, 0], [0.1, -0.2, 0.3])],
    (scale, inside) => {
      const mesh = scaled(createShape('sphere', { rows: 8, columns: 12 }), scale);
      const [cast, points, origin] = [caster(mesh), rowsOf(mesh.positions), inside.map((x) => x * scale)];
      const middles = rowsOf(edges(mesh), 2).map(([a, b]) => points[a].map((x, k) => (x + points[b][k]) / 2));
      for (const target of [...points, ...middles])
        assertNear(cast(origin, minus(target, origin)).distance, 1);
    },
    30,
  );
});

test('equal triangles are hit, and points or a ray without direction hit nothing', () => {
  const positions = [0, 0, 0, 1, 0, 0, 0, 1, 0];
  const cast = caster(createMesh({ positions, indices: new Uint32Array(3e5).map((_, at) => at % 3) }));
  assert.equal(cast([0.2, 0.2, 1], [0, 0, -1], { any: true }).distance, 1);
  assert.equal(cast([0.2, 0.2, 0], [0, 0, 0]), undefined);
  assert.equal(caster(createMesh({ positions, indices: [] }))([0, 0, 1], [0, 0, -1]), undefined);
});
