import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMesh, createShape, weld } from '../../src/geometry/index.js';
import { VertexTable } from '../../src/geometry/vertex-table.js';
import { samePositions } from '../../src/geometry/weld.js';
import { forAll, polygonsOf, rowsOf, scaled, scales, soupOf, tangles } from './meshes.js';

test('each vertex finds the first with its position, at any scale', () => {
  forAll([tangles, scales], (mesh, scale) => {
    const keys = rowsOf(mesh.positions).map(String);
    assert.deepEqual(
      [...samePositions(scaled(mesh, scale).positions)],
      keys.map((key) => keys.indexOf(key)),
    );
  });
});

test('−0 equals 0, and the next float does not equal 1', () => {
  assert.deepEqual([...samePositions(Float32Array.of(0, 0, 1, -0, -0, 1, 0, 0, 1 + 2 ** -23))], [0, 0, 2]);
});

test('the table keeps its numbers as it grows', () => {
  const table = new VertexTable(0);
  for (const k of [...Array(2000).keys()]) assert.equal(table.add(k % 1000, 0.1, 0), k % 1000);
  assert.equal(table.positions().length, 3000);
});

test('welding keeps every face, and welding twice changes nothing', () => {
  forAll([tangles], (mesh) => {
    const welded = weld(mesh);
    assert.deepEqual(polygonsOf(welded), polygonsOf(mesh));
    assert.equal(welded.positions.length / 3, new Set(rowsOf(mesh.positions).map(String)).size);
    assert.deepEqual(weld(welded), welded);
  });
});

test('an attribute stays per vertex unless merged vertices differ in it', () => {
  const soup = soupOf(polygonsOf(createShape('cube')));
  const number = [...Array(24).keys()];
  const height = rowsOf(soup.positions).map(([, y]) => y);
  const { fields, positions } = weld(createMesh({ ...soup, fields: { number, height } }));
  assert.deepEqual(fields.number, { per: 'corner', data: new Float32Array(number) });
  assert.deepEqual(fields.height, {
    per: 'vertex',
    data: Float32Array.from(rowsOf(positions), ([, y]) => y),
  });
});

test('a million equal vertices become one', () => {
  assert.equal(
    weld(createMesh({ positions: new Float32Array(3e6).fill(7), indices: [] })).positions.length,
    3,
  );
});
