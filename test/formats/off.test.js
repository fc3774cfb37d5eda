import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAttribute, assertRefused, BOX, read, toText } from './reading.js';
import { writeOff } from './write-off.js';

const box = toText(writeOff(BOX));
const withFaces = (...rows) => `OFF\n3 ${rows.length} 0\n0 0 0\n1 0 0\n0 1 0\n${rows.join('\n')}\n`;

describe('OFF', () => {
  for (const [what, text] of Object.entries({
    'its counts beside the keyword': box.replace('OFF\n', 'OFF '),
    'each count on a line': box.replace('8 6 0', '8\n6\n12'),
    'no edge count': box.replace('8 6 0', '8 6'),
    'its edges listed': `${box.replace('8 6 0', '8 6 2')}0 1\n1 2\n`,
    'a dimension': box.replace('OFF', 'nOFF\n3'),
    'everything on one line': box.replaceAll('\n', ' '),
    'indices written as floats': box.replace('4 1 4 7 2', '4.0 1.0 4.0 7.0 2.0'),
    'places in a colour map': box.replace(/^4( \d){4}$/gm, '$& 7'),
  })) {
    it(`is read with ${what}`, async () => assert.deepEqual(await read(text), BOX));
  }

  it('has a normal, a colour of three or four channels, and a UV, in that order', async () => {
    const { normals, colors, uvs } = await read(
      'STCNOFF\n2 0 0\n1 2 3 0 0 1 255 51 0 0.5 1\n4 5 6 0 1 0 0 0 255 102 0.25 0\n',
    );
    assertAttribute(normals, 'vertex', [0, 0, 1, 0, 1, 0]);
    assertAttribute(colors, 'vertex', [255, 51, 0, 255, 0, 0, 255, 102]);
    assertAttribute(uvs, 'vertex', [0.5, 0, 0.25, 1]);
  });

  it('divides by a fourth coordinate', async () => {
    assert.deepEqual([...(await read('4OFF\n1 0 0\n2 4 6 2\n')).positions], [1, 2, 3]);
  });

  it('reads face colours as bytes or fractions, on any of the faces', async () => {
    for (const color of ['255 51 0', '1.0 0.2 0.0', '1 0.2 0 1 # orange']) {
      const { colors } = await read(withFaces('3 0 1 2', '2 0 1 9 9 9', `3 0 2 1 ${color}`, '3 1 2 0'));
      assertAttribute(colors, 'face', [0, 0, 0, 0, 255, 51, 0, 255, 0, 0, 0, 0]);
    }
  });

  it('names the line of what cannot be right', async () => {
    await assertRefused(withFaces('3 0 1 3'), 'invalid', /^line 6: face uses vertex 3, but there are 3/);
    await assertRefused(withFaces('3 0 1 1.5'), 'syntax', /^line 6: expected a whole number/);
    await assertRefused(box.replace('8 6', '8 5'), 'syntax', /^line 16: .*more rows/);
    await assertRefused('OFF BINARY\n', 'unsupported', /^line 1: binary OFF/);
  });

  it('is truncated wherever it is cut before its last row is whole', async () => {
    const colored = box.replace(/^4( \d){4}$/gm, '$& 0 0 0');
    for (const [text, spare] of [
      [box, 1],
      [colored, ' 0 0 0\n'.length],
    ]) {
      for (let length = 'OFF'.length; length < text.length - spare; length++) {
        await assertRefused(text.slice(0, length), 'truncated', /truncated/, { name: 'a.off' });
      }
    }
    await assertRefused(colored.slice(0, -3), 'truncated', /truncated/);
  });
});
