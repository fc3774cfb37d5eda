import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read as read3mf } from '../3mf/read.js';
import { read as readGltf, readWritten } from '../gltf/read.js';
import { doubling, HOSTILE_FILES, nestedNodes, nestedObjects } from './hostile-files.js';
import { assertRefused, TRIANGLE } from './solids.js';

const READERS = { gltf: readGltf, '3mf': read3mf };

for (const [name, [format, cause, write]] of Object.entries(HOSTILE_FILES)) {
  test(`${name} is refused within 512 MB`, async () => {
    await assertRefused(READERS[format](write()), 'limit', new RegExp(`^(?=.*limit).*${cause.source}`));
    assert.ok(process.resourceUsage().maxRSS < 512 * 1024);
  });
}

test('nesting 256 deep is read', async () => {
  assert.deepEqual([...(await readGltf(nestedNodes(256))).positions], TRIANGLE.positions);
  assert.deepEqual([...(await read3mf(nestedObjects(256))).positions], TRIANGLE.positions);
});

test('doubling within the limits gives every instance, as one part', async () => {
  for (const { parts } of [
    await readGltf(nestedNodes(17, doubling)),
    await read3mf(nestedObjects(17, doubling)),
  ]) {
    assert.deepEqual(
      parts.map((part) => part.faceCount),
      [2 ** 16],
    );
  }
});

test('nodes that double and hold nothing are not walked', async () => {
  await assertRefused(readGltf(nestedNodes(200, doubling, {})), 'empty', /empty/);
});

test('5,000 parts of one large vertex array count only the vertices that they use', async () => {
  const { positions } = await readWritten((w) => {
    const { attributes } = w.primitive({ positions: new Float32Array(3 * 60_000) });
    const part = (_, i) => ({ attributes, indices: w.accessor(Uint16Array.of(i, i + 1, 59_999), 1) });
    w.show(...Array.from({ length: 5000 }, part));
  });
  assert.equal(positions.length, 3 * 15_000);
});

test('more than a million parts are refused', async () => {
  const alternating = readWritten((w) => {
    const mesh = w.mesh(
      ...[{}, {}].map((look) => w.primitive(TRIANGLE, { material: w.add('materials', look) })),
    );
    const SCALE = w.accessor(new Float32Array(3 * 500_001).fill(1), 3);
    w.root({ mesh, extensions: { EXT_mesh_gpu_instancing: { attributes: { SCALE } } } });
  });
  await assertRefused(alternating, 'limit', /limit of 1,000,000 parts/);
});
