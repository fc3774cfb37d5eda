import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShape, edges } from '../../src/geometry/index.js';
import { facesOf, forAll, rowsOf, tangles } from './meshes.js';

test('a cube has twelve edges and no diagonal', () => {
  assert.equal(edges(createShape('cube')).length, 24);
});

test('each side of a face is listed once', () => {
  forAll([tangles], (mesh) => {
    const sides = facesOf(mesh).flatMap((face) =>
      face.map((a, k) => [a, face.at(k - 1)].sort((x, y) => x - y)),
    );
    const expected = new Set(sides.filter(([a, b]) => a !== b).map(String));
    assert.deepEqual(rowsOf(edges(mesh), 2).map(String).sort(), [...expected].sort());
  });
});

test('a cone with 200,000 faces at its tip has three edges a column', () => {
  assert.equal(edges(createShape('cone', { rows: 1, columns: 2e5 })).length / 2, 6e5);
});
