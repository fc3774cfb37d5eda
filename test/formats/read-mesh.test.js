import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readMesh } from '../../src/formats/index.js';
import { preloadReader } from '../../src/formats/readers.js';
import { toSideFiles } from '../../src/formats/side-files.js';
import { assertRefused, BOX, BOX_OF_TRIANGLES, cornerCoordinates, join, read } from './reading.js';
import { writeObj } from './write-obj.js';
import { writeOff } from './write-off.js';
import { writePly } from './write-ply.js';
import { writeStl } from './write-stl.js';

const FILES = {
  'binary STL': writeStl(BOX_OF_TRIANGLES),
  'ASCII STL': writeStl(BOX_OF_TRIANGLES, { ascii: true }),
  OBJ: writeObj(BOX_OF_TRIANGLES),
  PLY: writePly(BOX_OF_TRIANGLES),
  OFF: writeOff(BOX_OF_TRIANGLES),
};
const CORNERS = cornerCoordinates(BOX_OF_TRIANGLES);
const latin1 = (text) => Buffer.from(text, 'latin1');

describe('readMesh', () => {
  for (const [kind, bytes] of Object.entries(FILES)) {
    it(`knows ${kind} by its content, whatever its name`, async () => {
      for (const name of [undefined, 'box', 'box.STL', 'box.obj', 'box.glb', '/get.php?file=box.ply']) {
        assert.deepEqual(cornerCoordinates(await read(bytes, { name })), CORNERS);
      }
    });

    it(`reads ${kind} from an ArrayBuffer or from part of one, and leaves it unchanged`, async () => {
      const padded = join('abc', bytes, 'def');
      assert.deepEqual(cornerCoordinates(await readMesh(padded.subarray(3, -3))), CORNERS);
      assert.deepEqual(padded, join('abc', bytes, 'def'));
      assert.deepEqual(cornerCoordinates(await readMesh(bytes.slice().buffer)), CORNERS);
    });
  }

  it('takes a binary STL for one whatever its header says', async () => {
    for (const header of ['solid a\nfacet normal', 'ply\nformat ', 'OFF\n', '<html>', '{"a"', 'v 1 2 3\n']) {
      assert.deepEqual(cornerCoordinates(await read(writeStl(BOX_OF_TRIANGLES, { header }))), CORNERS);
    }
  });

  it('finds the format behind a long comment', async () => {
    for (const file of [writeObj(BOX), writeOff(BOX)]) {
      assert.deepEqual((await read(join('# a licence\n'.repeat(1000), file))).indices, BOX.indices);
    }
  });

  it('falls back on the name, without its query, and obeys `format`', async () => {
    const bare = writeOff(BOX).subarray('OFF\n'.length);
    assert.deepEqual((await read(bare, { name: 'models/box.OFF?v=1.2#top' })).indices, BOX.indices);
    assert.deepEqual((await read(bare, { name: 'box.stl', format: 'off' })).indices, BOX.indices);
    await assertRefused(bare, 'unsupported', /not STL, OBJ, PLY, OFF, glTF or 3MF/);
    await assertRefused(bare, 'unsupported', /"fbx" is not one of stl, obj/, { format: 'fbx' });
  });

  it('begins a message with the name of the file alone', async () => {
    const file = 'v 0 0 0\nf 1 1 99\n';
    const message = /^part #2\.obj, line 2: face uses vertex 99, but there are 1$/;
    for (const name of ['part #2.obj', 'C:\\models\\part #2.obj', '/models/part #2.obj?key=a/b']) {
      await assertRefused(file, 'invalid', message, { name });
    }
    await assertRefused(file, 'invalid', /^line 2: /);
  });

  it('calls a file without bytes or without vertices empty', async () => {
    const none = { positions: new Float32Array(), indices: new Uint32Array() };
    const files = [
      '',
      '\ufeff \r\n',
      'solid a\nendsolid a\n',
      '# nothing\n',
      writeStl(none),
      writePly(none),
      writeOff(none),
    ];
    for (const file of files) await assertRefused(file, 'empty', /^a\.obj: .*empty/, { name: 'a.obj' });
  });

  for (const [kind, content] of [
    ['HTML page', '\ufeff\n<!-- hello --><HTML><body><pre>\nv 0 0 0\n</pre>'],
    ['XML document', '<?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>'],
    ["server's error", '404: Not Found'],
    ['Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n'],
    ['PNG image', join(latin1('\x89PNG\r\n\x1a\n'), new Uint8Array(500))],
    ['JPEG image', join(latin1('\xff\xd8\xff\xe0'), new Uint8Array(76), [1, 0, 0, 0], new Uint8Array(500))],
    ['gzip archive', latin1('\x1f\x8b\x08\0\0\0')],
    ['STEP file', "ISO-10303-21;\nHEADER;\nFILE_NAME('a');"],
    ['FBX file', 'Kaydara FBX Binary  \0\x1a\0'],
    ['COLLADA file', '<?xml version="1.0"?>\n<COLLADA><asset><title>a</title>'],
    ['G-code', '; sliced\nG28\nG1 X10 Y10\n'],
    ['MTL material file', '# by hand\nnewmtl red\nKd 1 0 0\n'],
    ['UTF-16 text', Buffer.from('\ufeffv 0 0 0\n', 'utf16le')],
    ['not STL', 'Dear shop,\nplease print the model that I forgot to attach.\n'.repeat(3)],
  ]) {
    it(`names what it was given in place of a mesh: ${kind}`, () =>
      assertRefused(content, 'unsupported', new RegExp(`^a\\.stl: .*${kind}`), { name: 'a.stl' }));
  }

  it('preloads for any name without throwing', () => {
    const names = ['a.ply?v=2', 'a.STL', 'a.glb#top', 'a.constructor', ''];
    assert.deepEqual(names.map(preloadReader), ['ply', 'stl', 'gltf', undefined, undefined]);
  });
});

describe('side files', () => {
  it('decodes data: URLs without asking the caller', async () => {
    const sideFiles = toSideFiles(() => assert.fail());
    assert.deepEqual(await sideFiles('data:application/octet-stream;base64,AP8Q'), Uint8Array.of(0, 255, 16));
    assert.deepEqual(await sideFiles('DATA:,a%00%ff'), Uint8Array.of(97, 0, 255));
  });

  it('are missing where they cannot be had', async () => {
    assert.equal(await toSideFiles()('a.png'), undefined);
    assert.equal(await toSideFiles()('data:;base64,!'), undefined);
    assert.equal(await toSideFiles(() => Promise.reject(new Error('404')))('a.png'), undefined);
  });

  it("never share the caller's buffer", async () => {
    for (const given of [Buffer.from('abc'), join('abc').buffer]) {
      const bytes = await toSideFiles(async () => given)('a.png');
      assert.deepEqual(new Uint8Array(bytes.buffer), join('abc'));
      assert.notEqual(bytes.buffer, given.buffer ?? given);
    }
  });
});
