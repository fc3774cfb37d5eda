import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { angleOf } from '../../src/geometry/angle.js';
import {
  cornerNormals,
  createMesh,
  createShape,
  faceNormals,
  triangulate,
  vertexNormals,
} from '../../src/geometry/index.js';
import { creasedNormals } from '../../src/geometry/normals.js';
import {
  assertNear,
  closedShapes,
  facesOf,
  forAll,
  moved,
  polygonsOf,
  rowsOf,
  scaled,
  scales,
  soupOf,
  tangles,
  unit,
} from './meshes.js';

const CORPUS = new URL('../../../shared/corpus/normals/', import.meta.url);
const WEIGHTINGS = ['angle', 'area', 'uniform'];
const weightings = fc.constantFrom(...WEIGHTINGS);

/** Each corner with the normal of its face. */
function flatNormals(mesh) {
  const normals = rowsOf(faceNormals(mesh));
  return facesOf(mesh).flatMap((face, at) => face.flatMap(() => normals[at]));
}

/** Two quads on the Y axis: one in XY, `width` wide, and one of width 1 that is bent back by `degrees`. */
function hinge(degrees, width = 1) {
  const [x, z] = [Math.cos((degrees * Math.PI) / 180), -Math.sin((degrees * Math.PI) / 180)];
  return createMesh({
    positions: [0, 0, 0, 0, 1, 0, -width, 1, 0, -width, 0, 0, x, 0, z, x, 1, z],
    faces: rowsOf([0, 1, 2, 3, 0, 4, 5, 1], 4),
  });
}

test("normals match libigl's", { skip: !existsSync(CORPUS) }, () => {
  const files = readdirSync(CORPUS);
  assert.ok(files.length);
  for (const file of files) {
    const expected = JSON.parse(readFileSync(new URL(file, CORPUS)));
    const mesh = createMesh(expected);
    // libigl had the positions in doubles; rounding them to floats alone turns the thinnest face by 1.1e-5.
    assertNear(faceNormals(mesh), expected.face, 2e-5);
    for (const weighting of WEIGHTINGS)
      assertNear(vertexNormals(mesh, { weighting }), expected[weighting], 1e-5);
  }
});

test('the table of angles agrees with atan2', () => {
  for (let angle = 0; angle <= Math.PI; angle += 1e-4)
    assertNear(angleOf(Math.sin(angle), Math.cos(angle)), angle, 1e-7);
});

test('each weighting gives its own mean at the corner of a box', () => {
  // At the origin: one triangle of area 3 facing −X, one of area 1.5 facing −Y, and two of area 1 facing −Z.
  const mesh = createMesh({
    positions: [0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 1, 2, 0],
    indices: [0, 3, 2, 0, 1, 3, 0, 2, 4, 0, 4, 1],
  });
  const means = { angle: [-1, -1, -1], area: [-3, -1.5, -2], uniform: [-1, -1, -2] };
  for (const weighting of WEIGHTINGS)
    assertNear(vertexNormals(mesh, { weighting }).slice(0, 3), unit(means[weighting]));
});

test('angle weights do not depend on how a concave polygon is cut', () => {
  const mesh = createMesh({
    positions: [0, 0, 0, 2, -1, 0, 0, 3, 0, -2, -1, 0, 0, -1, -1],
    faces: [
      [0, 1, 2, 3],
      [0, 4, 1],
    ],
  });
  assertNear(vertexNormals(mesh), vertexNormals(triangulate(mesh)));
});

test('normals turn with the mesh, at any scale', () => {
  const turn = ([x, y, z]) => [0.6 * x - 0.8 * y, z, -0.8 * x - 0.6 * y];
  forAll([closedShapes, scales, weightings], (mesh, scale, weighting) => {
    const turned = scaled(moved(mesh, turn), scale);
    for (const normals of [faceNormals, vertexNormals, cornerNormals]) {
      const options = { weighting, crease: 33.3 };
      assertNear(normals(turned, options), rowsOf(normals(mesh, options)).flatMap(turn), 1e-4);
    }
  });
});

test('every corner of a face with area has a unit normal, and nothing is NaN', () => {
  forAll(
    [tangles, weightings, fc.nat(200), scales],
    (tangle, weighting, crease, scale) => {
      const mesh = scaled(tangle, scale);
      const lengths = (normals) =>
        rowsOf(normals).map((normal) => Math.round(1e5 * Math.hypot(...normal)) / 1e5);
      const least = lengths(flatNormals(mesh));
      const atVertex = lengths(vertexNormals(mesh, { weighting }));
      const { normals, ofCorner } = creasedNormals(mesh, { crease, weighting });
      const shaded = lengths(normals);
      least.forEach((length, corner) => {
        for (const found of [atVertex[mesh.indices[corner]], shaded[ofCorner[corner]]])
          assert.ok([1, length].includes(found));
      });
    },
    400,
  );
});

test('a face without area gets zero and counts for nothing', () => {
  const mesh = createMesh({ positions: [0, 0, 0, 1, 0, 0, 0, 1, 0, 2, 0, 0], indices: [0, 1, 2, 0, 1, 3] });
  assertNear(faceNormals(mesh), [0, 0, 1, 0, 0, 0]);
  assertNear(vertexNormals(mesh, { weighting: 'uniform' }), [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0]);
});

test('an edge is smooth up to exactly the crease, and sharp above it', () => {
  forAll([fc.integer({ min: 1, max: 170 })], (degrees) => {
    const [mesh, half] = [hinge(degrees), (degrees * Math.PI) / 360];
    assertNear(
      cornerNormals(mesh, { crease: degrees }).slice(0, 3),
      [Math.sin(half), 0, Math.cos(half)],
      1e-5,
    );
    assertNear(cornerNormals(mesh, { crease: degrees - 0.1 }), flatNormals(mesh));
  });
});

test('a cube has 24 normals, and 8 once its right angles are smooth', () => {
  const cube = createShape('cube');
  assertNear(cornerNormals(cube), flatNormals(cube));
  assert.deepEqual(
    [40, 90, 180].map((crease) => new Set(creasedNormals(cube, { crease }).ofCorner).size),
    [24, 8, 8],
  );
});

test('a cylinder has a round wall and flat caps', () => {
  const mesh = createShape('cylinder', { columns: 12 });
  const expected = polygonsOf(mesh).flatMap((points) =>
    points.flatMap(([x, y, z]) => (points.length === 4 ? [x, 0, z] : [0, y, 0])),
  );
  assertNear(cornerNormals(mesh), expected);
});

test('corner normals join equal positions', () => {
  forAll([closedShapes, fc.nat(180)], (mesh, crease) => {
    assertNear(cornerNormals(soupOf(polygonsOf(mesh)), { crease }), cornerNormals(mesh, { crease }));
  });
});

test("a cone's tip takes the normals of its faces", () => {
  const mesh = createShape('cone', { rows: 1, columns: 500 });
  const atTip = (normals) => rowsOf(normals).filter((_, corner) => mesh.indices[corner] === 0);
  assertNear(atTip(cornerNormals(mesh)).flat(), atTip(flatNormals(mesh)).flat());
});

test('a sliver neither bridges a crease nor breaks smoothing', () => {
  for (const degrees of [20, 70]) {
    // The sliver lies along the hinge, with a normal 35° from the first quad's.
    const mesh = moved(hinge(degrees), ([x, y, z]) => [x, y + 1, z]);
    const sliver = [
      [0, 1, 0],
      [8.2e-8, 1.5, -5.7e-8],
      [0, 2, 0],
    ];
    const withSliver = soupOf([...polygonsOf(mesh), sliver]);
    assertNear(cornerNormals(withSliver).slice(0, 24), cornerNormals(mesh));
  }
});

test('faces that lie back to back keep unit normals', () => {
  const mesh = createMesh({ positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], indices: [0, 1, 2, 2, 1, 0] });
  assertNear(cornerNormals(mesh), flatNormals(mesh));
  assertNear(vertexNormals(mesh), [0, 0, 1, 0, 0, 1, 0, 0, 1]);
});

test('shading keeps a wide face flat beside a fillet', () => {
  const { normals, ofCorner } = creasedNormals(hinge(20, 10));
  for (const at of ofCorner.slice(0, 4)) assertNear(rowsOf(normals)[at], [0, 0, 1]);
  assert.equal(ofCorner[0], ofCorner[4]);
});

test('an unknown weighting is refused', () => {
  assert.throws(() => vertexNormals(hinge(10), { weighting: 'mass' }), {
    code: 'invalid',
    message: /angle, area, uniform/,
  });
});
