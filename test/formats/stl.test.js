import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertAttribute,
  assertRefused,
  BOX_OF_TRIANGLES,
  cornerCoordinates,
  join,
  read,
  toText,
} from './reading.js';
import { writeStl } from './write-stl.js';

const CORNERS = cornerCoordinates(BOX_OF_TRIANGLES);
const TWO_FACETS = { ...BOX_OF_TRIANGLES, indices: BOX_OF_TRIANGLES.indices.subarray(0, 6) };

function withCount(bytes, count) {
  new DataView(bytes.buffer).setUint32(80, count, true);
  return bytes;
}

describe('binary STL', () => {
  it('comes back welded, Z up, and without normals', async () => {
    const mesh = await read(writeStl(BOX_OF_TRIANGLES));
    assert.deepEqual(Object.keys(mesh).sort(), ['indices', 'positions', 'up']);
    assert.equal(mesh.positions.length, 3 * 8);
    assert.equal(mesh.up, 'z');
  });

  it('is read whole under a wrong count', async () => {
    for (const count of [0, 1, 11, 13, 36]) {
      assert.deepEqual(cornerCoordinates(await read(withCount(writeStl(BOX_OF_TRIANGLES), count))), CORNERS);
    }
    assert.equal((await read(withCount(writeStl(TWO_FACETS), 0))).indices.length, 6);
  });

  it('takes no trailing bytes for facets', async () => {
    for (const tail of [
      '\n',
      'endsolid',
      '\0'.repeat(100),
      ' '.repeat(50),
      '\x1a'.repeat(77),
      'exported by some program '.repeat(4),
    ]) {
      assert.deepEqual(cornerCoordinates(await read(join(writeStl(BOX_OF_TRIANGLES), tail))), CORNERS);
    }
  });

  it('is truncated wherever it is cut, between facets too', async () => {
    for (const header of ['', 'solid box']) {
      const bytes = writeStl(BOX_OF_TRIANGLES, { header });
      for (let length = 1; length < bytes.length; length++) {
        await assertRefused(bytes.subarray(0, length), 'truncated', /truncated/, { name: 'a.stl' });
      }
    }
  });

  it('refuses a coordinate that is not finite', async () => {
    const positions = BOX_OF_TRIANGLES.positions.with(3, NaN);
    await assertRefused(
      writeStl({ ...BOX_OF_TRIANGLES, positions }),
      'invalid',
      /triangle 0 .* not a finite/,
    );
  });

  it("reads VisCAM's colours: blue lowest, where the top bit is set", async () => {
    const { colors } = await read(writeStl(TWO_FACETS, { words: [0x8000 | (31 << 10) | 16, 31] }));
    assertAttribute(colors, 'face', [255, 0, 132, 255, 0, 0, 0, 0]);
  });

  it("reads Magics' colours: red lowest, or the header's where the top bit is set", async () => {
    const header = 'part COLOR=\x10\x20\xf0\xff';
    const { colors } = await read(writeStl(TWO_FACETS, { header, words: [31, 0x8000] }));
    assertAttribute(colors, 'face', [255, 0, 0, 255, 16, 32, 240, 255]);
    const unfilled = await read(writeStl(TWO_FACETS, { header }));
    assertAttribute(unfilled.colors, 'face', [16, 32, 240, 255, 16, 32, 240, 255]);
  });

  it('takes no padding for colour', async () => {
    for (const word of [0, 0x2020, 0xffff, 0xcdcd, 1]) {
      assert.equal((await read(writeStl(TWO_FACETS, { words: [word, word] }))).colors, undefined);
    }
  });
});

describe('ASCII STL', () => {
  const box = toText(writeStl(BOX_OF_TRIANGLES, { ascii: true }));

  for (const [what, text] of Object.entries({
    'on one line': box.replace(/\s+/g, ' '),
    'with NaN for normals': box.replaceAll('0.000000', '-1.#IND00'),
    'without normals': box.replace(/ normal.*/g, ''),
    'with "end loop" as two words': box.replaceAll('end', 'end '),
    'with a name padded by zeros': box.replace('mesh', 'mesh\0\0\0'),
    'with keywords in its name': box.replaceAll('mesh', 'vertex of a facet'),
    'with a colour line': box.replace('\n', '\n color 1 0 0\n'),
    'without "endsolid", where it is closed': box.replace(/endsolid.*/, ''),
  })) {
    it(`is read ${what}`, async () => assert.deepEqual(cornerCoordinates(await read(text)), CORNERS));
  }

  it('has a part for each of several named solids', async () => {
    const { parts } = await read(box.replaceAll('mesh', 'pièce 1') + 'solid none\nendsolid\n' + box);
    assert.deepEqual(parts, [
      { name: 'pièce 1', firstFace: 0, faceCount: 12 },
      { name: 'mesh', firstFace: 12, faceCount: 12 },
    ]);
    assert.equal((await read(box)).parts, undefined);
  });

  it('is truncated wherever it is cut before its last facet ends', async () => {
    for (let length = 1; length < box.lastIndexOf('endfacet') + 'endfacet'.length; length++) {
      await assertRefused(box.slice(0, length), 'truncated', /truncated/, { name: 'a.stl' });
    }
  });

  it('refuses a facet that lacks a vertex', () =>
    assertRefused(
      box.replace(/ *vertex.*\n/, ''),
      'syntax',
      /^line 6: expected "vertex", but found "endloop"/,
    ));
});
