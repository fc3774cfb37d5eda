import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { it } from 'node:test';
import { MeshError, readMesh } from '../../src/formats/index.js';
import { inspect, measure, triangulate } from '../../src/geometry/index.js';
import { assertValidMesh } from './valid-mesh.js';

/** A test for each entry of a folder's `expected.json`. */
export function itMatchesExpected(folder) {
  for (const expected of JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'))) {
    const url = new URL(expected.file, folder);
    const open = (path) => readFile(new URL(path, url));

    if (expected.error) {
      it(`refuses ${expected.file} and names the cause`, async () => {
        const error = await readMesh(await readFile(url), { name: expected.file, open }).catch(
          (error) => error,
        );
        assert.ok(error instanceof MeshError);
        assert.ok(error.message.startsWith(expected.file));
        assert.match(error.message.slice(expected.file.length), new RegExp(expected.error, 'i'));
      });
      continue;
    }
    it(`reads ${expected.file}, with its name or without`, async () => {
      const bytes = await readFile(url);
      const mesh = await readMesh(bytes, { name: expected.file, open });
      assertValidMesh(mesh, bytes);
      assertMeasures(mesh, expected);
      if (expected.topology) assertTopology(await inspect(mesh), expected.topology);
      assert.deepEqual(await readMesh(bytes, { open }), mesh);
    });
  }
}

function assertMeasures(mesh, expected) {
  const stats = measure(mesh);
  assert.equal(stats.triangles, expected.triangles);
  if (expected.points) assert.equal(stats.vertices, expected.points);
  const diagonal = Math.hypot(...expected.max.map((high, axis) => high - expected.min[axis]));
  for (const end of ['min', 'max']) {
    expected[end].forEach((value, axis) => assertNear(stats[end][axis], value, 1e-4 * diagonal, end));
  }
  if (expected.area) assertNear(stats.area, expected.area, 1e-3 * expected.area, 'area');
  if (expected.volume) assertNear(signedVolume(mesh), expected.volume, 1e-3 * expected.volume, 'volume');
}

function assertTopology(found, { volume, ...counts }) {
  for (const [name, count] of Object.entries(counts)) assert.equal(found[name], count, name);
  if (volume) assertNear(found.volume, volume, 1e-3 * volume, 'volume');
}

/** The sum of the tetrahedra from zero to each triangle: negative where the winding is flipped. */
function signedVolume(mesh) {
  const { positions, indices } = triangulate(mesh);
  let sum = 0;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const [a, b, c] = [0, 1, 2].map((i) => positions.subarray(3 * indices[corner + i]));
    for (let axis = 0; axis < 3; axis++) {
      const [j, k] = [(axis + 1) % 3, (axis + 2) % 3];
      sum += a[axis] * (b[j] * c[k] - b[k] * c[j]);
    }
  }
  return sum / 6;
}

function assertNear(found, expected, tolerance, what) {
  assert.ok(Math.abs(found - expected) <= tolerance, `${what} is ${found}, not ${expected}`);
}
