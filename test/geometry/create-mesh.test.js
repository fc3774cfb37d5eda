import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMesh, createShape, measure, MeshError } from '../../src/geometry/index.js';
import { assertNear, closedShapes, facesOf, forAll, rowsOf, scales } from './meshes.js';

const positions = [0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0];
const indices = [0, 1, 2, 0, 2, 3];

test('flat, nested, typed and interleaved input give one mesh', () => {
  const expected = { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
  for (const input of [
    { positions, indices },
    { positions: rowsOf(positions), faces: rowsOf(indices) },
    { positions: new Float64Array(positions), indices: new Uint16Array(indices) },
    { vertices: [0, 0, 2, 0, 2, 3, 0, 3], layout: 'x y', indices },
  ]) {
    assert.deepEqual(createMesh(input), expected);
  }
});

test('a mesh comes back equal, on arrays of its own', () => {
  forAll([closedShapes], (mesh) => {
    const copy = createMesh(mesh);
    assert.deepEqual(copy, mesh);
    for (const key of ['positions', 'indices']) assert.notEqual(copy[key].buffer, mesh[key].buffer);
    assert.notEqual(copy.uvs.data.buffer, mesh.uvs.data.buffer);
  });
});

test('indices count from base; none make triangles, and empty ones points', () => {
  assert.deepEqual(facesOf(createMesh({ positions, faces: [[1, 2, 3, 4]], base: 1 })), [[0, 1, 2, 3]]);
  assert.deepEqual(facesOf(createMesh({ positions: positions.slice(3) })), [[0, 1, 2]]);
  assert.equal(measure(createMesh({ positions, indices: [] })).faces, 0);
});

test('a layout names each number', () => {
  const mesh = createMesh({
    vertices: [0.5, 0.25, 1, 2, 3, 0, 0, 1, 1, 0, 0],
    layout: 'u v x y z nx ny nz r g b',
    indices: [],
  });
  const found = [mesh.uvs.data, mesh.positions, mesh.normals.data, mesh.colors.data].join(' ');
  assert.equal(found, '0.5,0.25 1,2,3 0,0,1 255,0,0,255');
});

test('colours are per vertex where they fit, else per face, as bytes or from 0 to 1', () => {
  const read = (colors) => Object.values(createMesh({ positions, indices, colors }).colors).join(' ');
  assert.equal(read([1, 0, 0, 0, 0.2, 1]), 'face 255,0,0,255,0,51,255,255');
  assert.equal(read(Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8)), 'face 1,2,3,4,5,6,7,8');
  assert.match(read(positions), /^vertex/);
  const tetrahedron = createMesh({ ...createShape('tetrahedron'), colors: { per: 'face', data: positions } });
  assert.equal(tetrahedron.colors.per, 'face');
});

test('survey coordinates keep their millimetres', () => {
  const far = positions.map((x, at) => x / 1000 + [512345.25, 5412345.125, 300][at % 3]);
  const { min, max, size } = measure(createMesh({ positions: far, indices }));
  assertNear([...min, ...max, ...size], [...far.slice(0, 3), ...far.slice(6, 9), 0.002, 0.003, 0], 1e-8);
});

test('a mesh about zero gets no origin, and measures right at any scale', () => {
  forAll([scales], (scale) => {
    const mesh = createMesh({ positions: positions.map((x) => (x + 1) * scale), indices, unit: 'mm' });
    const { min, max, area, unit } = measure(mesh);
    assert.deepEqual([mesh.origin, unit], [undefined, 'mm']);
    assertNear(
      [...min, ...max, area / scale].map((x) => x / scale),
      [1, 1, 1, 3, 4, 1, 6],
      1e-5,
    );
  });
});

test('bad input is a MeshError that names the cause', () => {
  const cases = [
    [null, /positions/],
    [{ positions: [] }, /empty/, 'empty'],
    [{ positions: [0, 0, NaN], indices: [] }, /positions.*NaN/],
    [{ positions: [0, 0, 1e39], indices: [] }, /finite/],
    [{ positions: [0, 0, '1'], indices: [] }, /"1"/],
    [
      {
        positions: [
          [0, 0, 0],
          [1, 1],
        ],
      },
      /positions\[1\]/,
    ],
    [{ positions: [1, 2, 3, 4] }, /4 numbers/],
    [{ positions }, /4 vertices/],
    [{ positions, indices: [0, 1, 4] }, /vertex 4.*0 to 3/],
    [{ positions, indices: [0, 1, -1] }, /vertex -1/],
    [{ positions, indices: [0, 1, 1.5] }, /vertex 1.5/],
    [{ positions, indices: [0, 1] }, /multiple of 3/],
    [{ positions, faces: [[0, 1]] }, /2 corners/],
    [{ positions, indices, offsets: [0, 4] }, /offsets/],
    [{ positions, indices, normals: [0, 0, 1] }, /normals has 3 numbers/],
    [{ positions, indices, uvs: { per: 'edge', data: [] } }, /"edge"/],
    [{ positions, indices, parts: [{ firstFace: 1, faceCount: 2 }] }, /part 0/],
    [{ positions, indices, unit: 'parsec' }, /mm, cm/],
    [{ vertices: [1, 2, 3], layout: 'x y' }, /layout needs 2/],
    [{ positions, indices: new Uint8Array(75e6 + 3) }, /limit/, 'limit'],
  ];
  for (const [input, message, code = 'invalid'] of cases) {
    assert.throws(() => createMesh(input), { constructor: MeshError, code, message });
  }
});

test('a site kilometres wide at survey coordinates keeps its millimetres', () => {
  const positions = [0, 5_400_000.123, 0, 10_000, 5_400_000.456, 0, 0, 5_410_000.789, 0];
  const mesh = createMesh({ positions });
  positions.forEach((x, i) => assert.ok(Math.abs(mesh.origin[i % 3] + mesh.positions[i] - x) < 1e-3));
});
