import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMesh, createShape, triangulate } from '../../src/geometry/index.js';
import { isSolid } from '../../src/geometry/solid.js';

/** The triangles of a cube from a corner, as loose coordinates. A negative side turns it inside out. */
function cube(side, shift = 0) {
  const { positions, indices } = triangulate(createShape('cube'));
  return [...indices].map((vertex) =>
    [...positions.subarray(3 * vertex, 3 * vertex + 3)].map((x) => side * x + shift),
  );
}
const solid = (...corners) => isSolid(createMesh({ positions: corners.flat() }));

test('closed shapes are solid, welded or not, and sheets are not', () => {
  for (const name of ['torus', 'sphere', 'pipe', 'cone', 'dodecahedron', 'knot'])
    assert.ok(isSolid(createShape(name)), name);
  for (const name of ['plane', 'triangle', 'mobius']) assert.ok(!isSolid(createShape(name)), name);
  assert.ok(solid(cube(1), cube(2, 5)));
});

test('a hole or one flipped face makes a mesh not solid', () => {
  assert.ok(!solid(cube(1).slice(3)));
  assert.ok(!solid(cube(1).slice(0, 3).reverse(), cube(1).slice(3)));
});

test('so does an inside-out part, even a small one that touches a sound one', () => {
  assert.ok(!solid(cube(-1)));
  assert.ok(!solid(cube(9), cube(-1)));
});
