import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createMesh, createShape, inspect } from '../../src/geometry/index.js';
import { findProblems } from '../../src/geometry/inspect.js';
import {
  assertNear,
  closedShapes,
  forAll,
  polygonsOf,
  rowsOf,
  scaled,
  scales,
  soupOf,
  tangles,
} from './meshes.js';

const box = (side, at = [0, 0, 0]) =>
  polygonsOf(createShape('cube')).map((points) =>
    points.map((point) => point.map((x, k) => at[k] + side * x)),
  );
const flip = (polygons, which = () => true) =>
  polygons.map((points, face) => (which(face) ? points.toReversed() : points));

function assertHas(polygons, expected, flippedFaces) {
  const problems = findProblems(soupOf(polygons));
  const { volume } = problems.inspection;
  const found = { ...problems.inspection, volume: volume && Number(volume.toPrecision(5)) };
  assert.deepEqual(found, { ...found, ...expected });
  if (flippedFaces) assert.deepEqual([...problems.flippedFaces], flippedFaces);
}

test('a sound cube has no faults, at any scale', () => {
  forAll([scales], (scale) => {
    const { volume, ...counts } = inspect(scaled(soupOf(box(2, [5, 5, 5])), scale));
    const faults = { boundaryEdges: 0, nonManifoldEdges: 0, flippedEdges: 0, degenerateFaces: 0, holes: 0 };
    assert.deepEqual(counts, {
      vertices: 8,
      edges: 12,
      ...faults,
      components: 1,
      watertight: true,
      insideOut: false,
    });
    assertNear(volume / scale ** 3, 8, 1e-4);
  });
});

test('missing faces are holes, whose rims are listed', () => {
  assertHas(box(1).slice(2), { holes: 2, boundaryEdges: 8, watertight: false, volume: null }, []);
  const mesh = soupOf(box(1).slice(1));
  assert.deepEqual(
    [...findProblems(mesh).boundary].map((vertex) => mesh.positions[3 * vertex]),
    Array(8).fill(1),
  );
});

test('holes that touch at a vertex count apart', () => {
  const cells = polygonsOf(createShape('plane', { rows: 4, columns: 4 }));
  assertHas(
    cells.filter((_, face) => face !== 5 && face !== 10),
    { holes: 3 },
  );
});

test('cubes that share an edge are not manifold there', () => {
  const polygons = [...box(1), ...box(1, [1, 1, 0])];
  assertHas(polygons, { nonManifoldEdges: 1, components: 1, watertight: false, volume: null });
  const mesh = soupOf(polygons);
  const ends = [...findProblems(mesh).nonManifold].map((vertex) => rowsOf(mesh.positions)[vertex].join(''));
  assert.deepEqual(ends.sort(), ['110', '111']);
});

test('on a closed surface the inward faces are the flipped ones, even as a majority', () => {
  assertHas(
    flip(box(1), (face) => face === 0),
    { flippedEdges: 4, watertight: true, insideOut: false, volume: null },
    [0],
  );
  forAll([closedShapes, fc.array(fc.boolean(), { minLength: 1 })], (mesh, pattern) => {
    const isFlipped = (face) => pattern[face % pattern.length];
    const polygons = polygonsOf(mesh);
    assertHas(flip(polygons, isFlipped), { watertight: true }, [...polygons.keys()].filter(isFlipped));
  });
});

test('on an open surface the minority is flipped', () => {
  const cells = polygonsOf(createShape('plane', { columns: 3 }));
  assertHas(
    flip(cells, (face) => face === 0),
    { flippedEdges: 1, insideOut: false },
    [0],
  );
});

test('an inverted part is inside out, also beside, against or through a larger sound one', () => {
  const all = [0, 1, 2, 3, 4, 5];
  assertHas(flip(box(2)), { insideOut: true, volume: 8 }, all);
  for (const x of [-5, -1, -0.5, 2.5, 5]) {
    assertHas([...flip(box(1, [x, 1, 1])), ...box(3)], { insideOut: true, volume: 28, components: 2 }, all);
  }
});

test('cavities take away from the volume, and are not inside out', () => {
  const hollow = [...box(10), ...flip(box(1, [1, 1, 1])), ...flip(box(5, [3, 3, 3])), ...box(2, [4, 4, 4])];
  assertHas(hollow, { insideOut: false, volume: 1000 - 1 - 125 + 8 }, []);
  assertHas(flip(hollow), { insideOut: true, volume: 1000 - 1 - 125 + 8 }, [...hollow.keys()]);
  assertHas(hollow.slice(1, 6).concat(flip(box(1, [1, 1, 1]))), { insideOut: false }, []);
});

test('a gap closes only under a millionth of the diagonal', () => {
  const lifted = (gap) =>
    box(1, [-1, 0, 0]).map((points, face) => points.map(([x, y, z]) => [face ? x : x + gap, y, z]));
  assertHas(lifted(1.6e-6), { watertight: true, vertices: 8, volume: 1 });
  assertHas(lifted(1.9e-6), { watertight: false, vertices: 12, components: 2 });
});

test('a face that has shrunk to a line is counted, and spoils nothing', () => {
  const [a, b] = box(1)[0];
  assertHas(
    [...box(1), [a, a, b]],
    { degenerateFaces: 1, watertight: true, insideOut: false, volume: 1 },
    [],
  );
});

test('a point cloud is not watertight', () => {
  const { vertices, components, watertight, volume } = inspect(
    createMesh({ positions: [1, 2, 3, 1, 2, 3, 0, 0, 0], indices: [] }),
  );
  assert.deepEqual([vertices, components, watertight, volume], [2, 0, false, null]);
});

test('any faces give counts that are never negative or NaN', () => {
  forAll([tangles], (mesh) => assert.ok(Object.values(inspect(mesh)).every((value) => value >= 0)), 300);
});
