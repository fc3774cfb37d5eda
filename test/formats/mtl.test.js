import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAttribute, join, read, toText } from './reading.js';

const VERTICES = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n';
const FACE = 'f 1/1 2/2 3/3\n';

function readPainted(statements, files = {}, library = 'a.mtl') {
  return read(`mtllib ${library}\n${VERTICES}usemtl old paint\n${FACE}`, {
    files: { [library.replaceAll('\\', '/')]: `newmtl old paint\n${statements}\n`, ...files },
  });
}

describe('MTL', () => {
  it('gives a colour from `Kd`, and alpha from `d` or `Tr`', async () => {
    for (const [statements, color] of [
      ['Kd 1 0.5 0', [1, 0.5, 0, 1]],
      ['\tkd\t1,0 0,5 +0. # orange\r\n# d 0.1', [1, 0.5, 0, 1]],
      ['Kd 0.25', [0.25, 0.25, 0.25, 1]],
      ['Kd 0 0 0\nd 0.25', [0, 0, 0, 0.25]],
      ['Kd 0 0 0\nTr 0.25', [0, 0, 0, 0.75]],
      ['Kd 0 0 0\nd 0.5\nTr 0.25', [0, 0, 0, 0.5]],
      ['Kd 0 0 0\nTr 1', [0, 0, 0, 1]],
    ]) {
      assert.deepEqual((await readPainted(statements)).parts, [{ firstFace: 0, faceCount: 1, color }]);
    }
  });

  it('finds a map behind options, spaces, quotes and backslashes', async () => {
    for (const [map, path] of [
      ['wood.png', 'wood.png'],
      ['-bm 0.5 -mm 0 1 -imfchan r -blendu off 2 old planks.png', undefined],
      ['-blendu off -mm 0 1 old planks 2.png', 'old planks 2.png'],
      ['-s 1 1 1 1.png', '1.png'],
      ['".\\maps\\\\bois é.png"', 'maps/bois é.png'],
      ['C:\\Users\\x\\wood.png', 'wood.png'],
      ['/home/x/wood.png', 'wood.png'],
      ['../lost/wood.png', 'wood.png'],
    ]) {
      const name = path ?? '2 old planks.png';
      const { parts } = await readPainted(`Kd 0 0 0\nmap_Kd ${map}`, { [name]: 'image' });
      assert.deepEqual(parts[0].texture, { bytes: join('image'), name }, map);
      assert.deepEqual(parts[0].color, [1, 1, 1, 1]);
    }
  });

  it('looks for a map beside its own file first', async () => {
    const files = { 'my looks/wood.png': 'near', 'wood.png': 'far' };
    const { parts } = await readPainted('map_Kd wood.png', files, 'my looks\\a b.mtl');
    assert.equal(toText(parts[0].texture.bytes), 'near');
  });

  it("applies a map's scale, offset and clamping", async () => {
    const { uvs, parts } = await readPainted('map_Kd -s 2 3 1 -o 0.5 0.25 -clamp on a.png', {
      'a.png': 'image',
    });
    assertAttribute(uvs, 'corner', [0.5, 0.75, 2.5, 0.75, 0.5, -2.25]);
    assert.deepEqual(parts[0].texture.wrap, ['clamp', 'clamp']);
  });

  it('opens each file once, only where it is used, and shares the texture', async () => {
    const files = {
      'a.mtl': 'newmtl a\nmap_Kd a.png\nnewmtl unused\nmap_Kd unused.png\n',
      'b.mtl': '\ufeffnewmtl b\rmap_Kd a.png\r',
      'a.png': 'image',
    };
    const opened = [];
    const open = async (path) => (opened.push(path), join(files[path]));
    const { parts } = await read(`mtllib a.mtl b.mtl\n${VERTICES}usemtl a\n${FACE}usemtl b\n${FACE}`, {
      open,
    });
    assert.deepEqual(opened, ['a.mtl', 'b.mtl', 'a.png']);
    assert.equal(toText(parts[0].texture.bytes), 'image');
    assert.equal(parts[0].texture, parts[1].texture);
  });

  it('leaves the default colour where a material or its only look is missing', async () => {
    assert.equal(
      (await read(`mtllib a.mtl\n${VERTICES}usemtl a\n${FACE}usemtl b\n${FACE}`)).parts,
      undefined,
    );
    assert.equal((await readPainted('Kd 0 0 0\nmap_Kd lost.png')).parts, undefined);
    assert.deepEqual((await readPainted('Kd 1 0 0\nmap_Kd lost.png')).parts[0].color, [1, 0, 0, 1]);
  });
});
