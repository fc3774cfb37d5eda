import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cornerNormals, createMesh, createShape, interleave, triangulate } from '../../src/geometry/index.js';
import { assertNear, closedShapes, forAll, polygonsOf, rowsOf } from './meshes.js';

test('each corner finds its own numbers, in the order of the layout', () => {
  forAll([closedShapes], (mesh) => {
    const { vertices, indices } = interleave(mesh, 'u v x y z nx ny nz');
    const cut = triangulate({ ...mesh, normals: { per: 'corner', data: cornerNormals(mesh) } });
    const [rows, uvs, normals] = [rowsOf(vertices, 8), rowsOf(cut.uvs.data, 2), rowsOf(cut.normals.data)];
    const expected = polygonsOf(cut)
      .flat()
      .flatMap((point, k) => [...uvs[k], ...point, ...normals[k]]);
    assertNear(
      [...indices].flatMap((vertex) => rows[vertex]),
      expected,
      0,
    );
  });
});

test('vertices split only where the layout makes them differ', () => {
  const cube = createShape('cube');
  assert.deepEqual(interleave(cube, 'x y z').vertices, cube.positions);
  assert.equal(interleave(cube, 'x y z nx ny nz').vertices.length, 24 * 6);
  assert.equal(
    interleave(createShape('torus', { rows: 4, columns: 5 }), 'x y z u v').vertices.length,
    5 * 6 * 5,
  );
});

test('given normals stay, and missing ones are computed', () => {
  const mesh = createMesh({ positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], normals: [1, 0, 0, 0, 0, 0, 0, 1, 0] });
  assertNear(interleave(mesh, 'nx ny nz').vertices, [1, 0, 0, 0, 0, 1, 0, 1, 0]);
});

test('a point cloud keeps its points and colours', () => {
  const { vertices, indices } = interleave(
    createMesh({ positions: [1, 2, 3], indices: [], colors: [1, 0.2, 0] }),
    'x y z r g b a',
  );
  assertNear([...vertices, indices.length], [1, 2, 3, 1, 0.2, 0, 1, 0]);
});

test('an unknown name is refused with those that are allowed', () => {
  assert.throws(() => interleave(createShape('cube'), 'x y w'), { code: 'invalid', message: /nx ny nz u v/ });
});
