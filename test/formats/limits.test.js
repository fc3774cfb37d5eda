import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import { readMesh } from '../../src/formats/index.js';
import { assertRefused, BOX, BOX_OF_TRIANGLES, join, read, toText } from './reading.js';
import { writeObj } from './write-obj.js';
import { writeOff } from './write-off.js';
import { writePly } from './write-ply.js';
import { writeStl } from './write-stl.js';

const withHeader = (bytes, from, to) =>
  Buffer.from(Buffer.from(bytes).toString('latin1').replace(from, to), 'latin1');

/** Files whose header claims a count, in each place that has one. */
function claiming(count) {
  const stl = writeStl({ ...BOX_OF_TRIANGLES, indices: BOX_OF_TRIANGLES.indices.subarray(3) });
  new DataView(stl.buffer).setUint32(80, count, true);
  return [
    stl,
    withHeader(writeOff(BOX), '8 6', `${count} 6`),
    withHeader(writeOff(BOX), '8 6', `8 ${count}`),
    ...['ascii', 'binary_little_endian'].flatMap((encoding) => [
      withHeader(writePly(BOX, { encoding }), 'vertex 8', `vertex ${count}`),
      withHeader(writePly(BOX, { encoding }), 'face 6', `face ${count}`),
    ]),
  ];
}

describe('limits', () => {
  afterEach(() => assert.ok(process.resourceUsage().maxRSS < 512 * 1024, 'it took more than 512 MB'));

  it('refuses a header that claims billions', async () => {
    for (const file of claiming(4e9))
      await assertRefused(file, 'limit', /4,000,000,000 .* limit/, { name: 'a.stl' });
  });

  it('allocates nothing for a count that is larger than the file', async () => {
    for (const file of claiming(2e7)) {
      const before = process.memoryUsage().arrayBuffers;
      await assertRefused(file, 'truncated', /truncated/, { name: 'a.stl' });
      assert.ok(process.memoryUsage().arrayBuffers - before < 2e7);
    }
  });

  it('refuses a file over a gibibyte without reading it', () =>
    assert.rejects(readMesh(new ArrayBuffer(2 ** 30 + 1)), { code: 'limit' }));

  it('refuses a list or a face that claims billions of corners', async () => {
    const header =
      'ply\nformat binary_big_endian 1.0\nelement vertex 1\nproperty uchar x\nproperty uchar y\nelement face 1\nproperty list uint int vertex_indices\nend_header\n';
    await assertRefused(join(header, [0, 0, 255, 255, 255, 255, 0, 0, 0, 0]), 'limit', /limit/);
    await assertRefused('OFF\n1 1 0\n0 0 0\n4000000000 0 0 0\n', 'truncated', /truncated/);
  });

  it('refuses an OBJ face once it passes 25 million triangles', async () => {
    const file = join('v 0 0 0\nf', Buffer.alloc(2 * 25_000_010, ' 1'), '\n');
    await assert.rejects(readMesh(file), { code: 'limit', message: /^25,000,001 triangles/ });
  });

  it('does not walk through billions of rows without properties, nor take properties without end', async () => {
    const text = toText(writePly(BOX, { encoding: 'ascii' }));
    assert.deepEqual(await read(text.replace('element', 'element nothing 900000000000\nelement')), BOX);
    await assertRefused(
      text.replace('end_header', `${'property float a\n'.repeat(5000)}end_header`),
      'limit',
      /limit/,
    );
  });

  it('reads a polygon with 100,000 corners', async () => {
    const count = 100_000;
    const positions = Float32Array.from({ length: 3 * count }, (_, i) =>
      [Math.cos, Math.sin, () => 0][i % 3]((2 * Math.PI * Math.floor(i / 3)) / count),
    );
    const disc = {
      positions,
      indices: Uint32Array.from(Array(count).keys()),
      offsets: Uint32Array.of(0, count),
    };
    for (const file of [
      join('s 1\n', writeObj(disc)),
      writeOff(disc),
      writePly(disc, { encoding: 'ascii' }),
    ]) {
      assert.deepEqual((await read(file)).indices, disc.indices);
    }
  });

  it('welds a million equal vertices into one', async () => {
    const mesh = await read(
      writeStl({ positions: Float32Array.of(1, 2, 3), indices: new Uint32Array(1_000_002) }),
    );
    assert.deepEqual([[...mesh.positions], mesh.indices.length], [[1, 2, 3], 1_000_002]);
  });
});
