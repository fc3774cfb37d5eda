import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createMesh, measure, triangulate } from '../../src/geometry/index.js';
import { sweep } from '../../src/geometry/sweep.js';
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
  soupOf,
  tangles,
} from './meshes.js';

const shoelace = (points) =>
  points.reduce(
    (sum, [x, y], k) =>
      sum + x * points.at(k + 1 - points.length)[1] - y * points.at(k + 1 - points.length)[0],
    0,
  ) / 2;
const star = (radii) =>
  radii.map((r, k) => [Math.cos, Math.sin].map((f) => r * f((2 * Math.PI * k) / radii.length)));

const stars = fc
  .array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 40, size: 'max' })
  .map(star);

/** Bars on both sides of a spine: level edges, and corners that repeat or lie on a line. */
const skylines = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 20 }).map((heights) => {
  const side = (sign) =>
    heights.flatMap((h, k) => [
      [k, sign * h],
      [k + 1, sign * h],
    ]);
  return [...side(-1), ...side(1).reverse()];
});

/** A plate with a row of holes, each reached along a bridge from the lower edge. */
const keyholes = fc
  .array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 8 })
  .map((heights) => [
    ...heights.flatMap((h, k) =>
      rowsOf([0, 0, 1, h, 1, h + 1, 2, h + 1, 2, h, 1, h, 0, 0], 2).map(([x, y]) => [3 * k + x, y]),
    ),
    [3 * heights.length, 0],
    [3 * heights.length, 6],
    [0, 6],
  ]);

const outlines = fc
  .tuple(
    fc.oneof(stars, skylines, keyholes),
    fc.constantFrom([1, 0], [0, 1], [-1, 0], [0, -1], [2, 1], [-1, 3], [-1, -1]),
    fc.nat(),
  )
  .map(([points, [c, s], first]) =>
    points.map((_, k) => points[(k + first) % points.length]).map(([x, y]) => [c * x - s * y, s * x + c * y]),
  );

test('a convex quad is cut from its first corner to its third, and a dart the other way', () => {
  const cut = (xy) => [
    ...triangulate(createMesh({ vertices: xy, layout: 'x y', faces: [[0, 1, 2, 3]] })).indices,
  ];
  assert.deepEqual(cut([0, 0, 1, 0, 1, 1, 0, 1]), [0, 1, 2, 0, 2, 3]);
  assert.deepEqual(cut([-2, -1, 0, 0, 2, -1, 0, 3]), [1, 2, 3, 1, 3, 0]);
});

test('a concave polygon keeps its area and winding, in any plane and at any scale', () => {
  forAll(
    [outlines, fc.nat(2), fc.constantFrom(1, -1), scales],
    (outline, axis, sign, scale) => {
      const place = (point) => point.map((_, k) => point[(k + axis) % 3]);
      const mesh = scaled(
        soupOf([outline.map(([x, y]) => place([sign * x, y, 0]))]),
        2 ** Math.round(Math.log2(scale)),
      );
      const area = shoelace(outline) * 4 ** Math.round(Math.log2(scale));
      const areas = polygonsOf(triangulate(mesh)).map(
        ([a, b, c]) => dot(cross(minus(b, a), minus(c, a)), place([0, 0, sign])) / 2 / area,
      );
      assert.equal(areas.length, outline.length - 2);
      assert.ok(areas.every((share) => share > -1e-6));
      assertNear([areas.reduce((a, b) => a + b), measure(mesh).area / area], [1, 1], 1e-5);
    },
    300,
  );
});

test('the sweep covers an outline exactly once', () => {
  forAll(
    [outlines],
    (outline) => {
      const areas = rowsOf(sweep(new Float64Array(outline.flat()))).map((corners) =>
        shoelace(corners.map((k) => outline[k])),
      );
      assert.ok(areas.length <= outline.length - 2 && areas.every((area) => area > -1e-9));
      assertNear(
        areas.reduce((a, b) => a + b),
        shoelace(outline),
      );
    },
    1000,
  );
});

test('the sweep ends on an outline that crosses itself', () => {
  forAll(
    [fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 3, maxLength: 40, size: 'max' })],
    (outline) => {
      assert.ok(sweep(new Float64Array(outline.flat())).every((corner) => corner in outline));
    },
    500,
  );
});

test('a star with 100,000 corners keeps its area', () => {
  const outline = star(Array.from({ length: 1e5 }, (_, k) => 1 + (k % 2)));
  const { area, faces } = measure(triangulate(soupOf([outline.map(([x, y]) => [x, y, 0])])));
  assert.equal(faces, 1e5 - 2);
  assertNear(area, 1e5 * Math.sin((2 * Math.PI) / 1e5), 1e-4);
});

test('warped faces keep their area, and any faces their count of triangles', () => {
  forAll([closedShapes], (mesh) => assertNear(measure(triangulate(mesh)).area, measure(mesh).area));
  forAll([tangles], (mesh) => {
    const { indices, offsets } = triangulate(mesh);
    assert.deepEqual([indices.length / 3, offsets], [measure(mesh).triangles, undefined]);
    assert.ok(indices.every((vertex) => mesh.indices.includes(vertex)));
  });
});

test('attributes and parts follow their faces', () => {
  const { fields, parts } = triangulate(
    createMesh({
      positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 2, 0, 0],
      faces: [
        [0, 1, 2, 3],
        [1, 4, 2],
      ],
      fields: { vertex: [1, 2, 3, 4, 5], face: [8, 9], corner: [0, 1, 2, 3, 4, 5, 6] },
      parts: [
        { firstFace: 0, faceCount: 1 },
        { name: 'tip', firstFace: 1, faceCount: 1 },
      ],
    }),
  );
  assert.deepEqual(
    Object.values(fields).map(({ data }) => data.join('')),
    ['12345', '889', '012023456'],
  );
  assert.deepEqual(parts, [
    { firstFace: 0, faceCount: 2 },
    { name: 'tip', firstFace: 2, faceCount: 1 },
  ]);
});
