import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createShape, faceNormals, inspect, measure, triangulate } from '../../src/geometry/index.js';
import { shapeCells, shapeColumns } from '../../src/geometry/shapes/create-shape.js';
import {
  assertNear,
  CLOSED_SHAPES,
  cross,
  dot,
  facesOf,
  forAll,
  minus,
  polygonsOf,
  rowsOf,
  scales,
} from './meshes.js';

const { PI, sqrt } = Math;
const ALL_SHAPES = [...CLOSED_SHAPES, 'plane', 'triangle', 'mobius'];
const counts = [fc.nat(14), fc.nat(30)];

for (const name of CLOSED_SHAPES) {
  test(`${name} is one watertight, outward surface at any rows, columns and scale`, () => {
    forAll(
      [...counts, scales],
      (rows, columns, radius) => {
        const mesh = createShape(name, { rows, columns, radius });
        const directed = facesOf(mesh).flatMap((face) =>
          face.map((a, k) => [a, face[(k + 1) % face.length]]),
        );
        const seen = new Set(directed.map(String));
        assert.equal(seen.size, directed.length);
        assert.ok(directed.every(([a, b]) => seen.has(`${b},${a}`)));
        assert.ok(polygonsOf(triangulate(mesh)).reduce((sum, [a, b, c]) => sum + dot(a, cross(b, c)), 0) > 0);

        const { vertices, faces } = measure(mesh);
        assert.equal(
          vertices - directed.length / 2 + faces,
          ['torus', 'pipe', 'knot'].includes(name) ? 0 : 2,
        );
        assert.equal(faces, shapeCells(name, { rows, columns }));
        const found = inspect(mesh);
        assert.deepEqual(
          [found.vertices, found.watertight, found.insideOut, found.degenerateFaces],
          [vertices, true, false, 0],
        );
      },
      15,
    );
  });
}

test('shapes have the volumes of their formulas', () => {
  const volumes = {
    torus: 2 * PI * PI * 2 * 0.25,
    sphere: (32 / 3) * PI,
    icosphere: (32 / 3) * PI,
    cube: 64,
    cylinder: 12 * PI,
    pipe: 3 * PI * (4 - 2.25),
    cone: 4 * PI,
    tetrahedron: 64 / (9 * sqrt(3)),
    octahedron: 32 / 3,
    dodecahedron: (16 * (5 + sqrt(5))) / (3 * sqrt(3)),
    icosahedron: (16 / 3) * sqrt(10 + 2 * sqrt(5)),
  };
  for (const [name, volume] of Object.entries(volumes)) {
    const mesh = createShape(name, { rows: 60, columns: 90, radius: 2, tube: 0.5, depth: 3 });
    assertNear(inspect(mesh).volume / volume, 1, 4e-3);
  }
});

test('the default cube has the vertices and quads of the design', () => {
  const cube = createShape('cube');
  assert.equal(rowsOf(cube.positions).join(' '), '0,0,1 1,0,1 1,1,1 0,1,1 1,0,0 0,0,0 0,1,0 1,1,0');
  const quads = facesOf(cube).map((face) => face.map((vertex) => vertex + cube.firstNumber).join(''));
  assert.deepEqual(quads, ['2583', '1476', '4387', '1652', '5678', '1234']);
});

test('a torus is rows × columns quads on as many vertices, and a sphere has one vertex at each pole', () => {
  const { vertices, faces, triangles } = measure(createShape('torus', { rows: 5, columns: 7 }));
  assert.deepEqual([vertices, faces, triangles], [35, 35, 70]);
  assert.equal(measure(createShape('sphere', { rows: 5, columns: 7 })).vertices, 4 * 7 + 2);
});

test('the plane and the triangle face +Z, and the Möbius band has one rim', () => {
  assertNear(faceNormals(createShape('plane', { rows: 2 })), [0, 0, 1, 0, 0, 1]);
  assertNear(faceNormals(createShape('triangle')), [0, 0, 1]);
  const { holes, flippedEdges, boundaryEdges } = inspect(createShape('mobius', { rows: 3, columns: 20 }));
  assert.deepEqual([holes, flippedEdges, boundaryEdges], [1, 3, 40]);
});

test('no face shows its picture mirrored, or smeared across a seam', () => {
  for (const name of ALL_SHAPES) {
    const mesh = triangulate(createShape(name, { rows: 6, columns: 16 }));
    assert.equal(mesh.uvs.per, 'corner');
    for (const [a, b, c] of rowsOf(rowsOf(mesh.uvs.data, 2))) {
      // V runs down, so counter-clockwise has a negative area. A face across a seam would come out reversed.
      assert.ok(cross([...minus(b, a), 0], [...minus(c, a), 0])[2] < 0, name);
    }
  }
});

test('a world map lies on the spheres with north up, its middle at +Z and east at +X', () => {
  for (const name of ['sphere', 'icosphere']) {
    const mesh = createShape(name);
    const expected = rowsOf(mesh.uvs.data, 2).flatMap(([u, v]) => {
      const [east, north] = [2 * PI * (u - 0.5), PI * (0.5 - v)];
      return [Math.sin(east) * Math.cos(north), Math.sin(north), Math.cos(east) * Math.cos(north)];
    });
    assertNear(polygonsOf(mesh).flat(2), expected, 1e-5);
  }
});

test('columns count around Y', () => {
  for (const name of ['torus', 'sphere', 'cylinder', 'pipe', 'cone']) {
    const turns = polygonsOf(createShape(name, { rows: 3, columns: 8 })).map((points) => {
      const [x, z] = [0, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0));
      return 0.5 + Math.atan2(x, z) / (2 * PI) - 0.5 / 8;
    });
    assertNear(shapeColumns(name, { rows: 3, columns: 8 }), turns);
  }
  assert.equal(shapeColumns('icosahedron'), undefined);
});

test('0 gives the default, and a small count the minimum', () => {
  assert.deepEqual(
    createShape('pipe', { rows: 0, columns: 0, radius: 0, tube: 0, depth: 0 }),
    createShape('pipe'),
  );
  assert.equal(measure(createShape('torus', { rows: 1, columns: 2 })).faces, 9);
});

test('a bad name or size is refused with its cause', () => {
  assert.throws(() => createShape('toString'), { code: 'invalid', message: /"toString".*torus, sphere/ });
  for (const options of [{ rows: -1 }, { columns: NaN }, { radius: Infinity }, { tube: 'thick' }]) {
    assert.throws(() => createShape('torus', options), {
      code: 'invalid',
      message: RegExp(Object.keys(options)[0]),
    });
  }
  assert.throws(() => createShape('pipe', { tube: 1 }), { code: 'invalid', message: /less than its radius/ });
  for (const name of ['torus', 'icosphere', 'cube']) {
    assert.throws(() => createShape(name, { rows: 1e5, columns: 1e5 }), {
      code: 'limit',
      message: /4,194,304/,
    });
  }
});
