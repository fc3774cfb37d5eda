import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { MeshError } from '../../src/formats/index.js';
import { assertAttribute, cornerCoordinates, join, read } from './reading.js';
import { writeObj } from './write-obj.js';
import { writeOff } from './write-off.js';
import { writePly } from './write-ply.js';
import { writeStl } from './write-stl.js';

/** FUZZ_RUNS is the number of cases for each reader and property. */
const SETTINGS = { seed: 20_24, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

const WRITERS = [
  ['binary STL', 'stl', writeStl],
  ['ASCII STL', 'stl', (mesh) => writeStl(mesh, { ascii: true })],
  ['OBJ', 'obj', writeObj],
  [
    'binary PLY',
    'ply',
    (mesh) => writePly(mesh, { encoding: `binary_${mesh.positions.length % 2 ? 'big' : 'little'}_endian` }),
  ],
  ['ASCII PLY', 'ply', (mesh) => writePly(mesh, { encoding: 'ascii' })],
  ['OFF', 'off', writeOff],
];

const MTL = 'newmtl a\nKd 1 0.5 0\nd 0.5\nnewmtl b\nTr 0.1\nmap_Kd -s 2 2 1 -o 0.5 0 -clamp on maps\\a.png\n';

/** Files with the features that the writers leave out. */
const RICH_FILES = {
  'binary STL': (mesh) => writeStl(mesh, { header: 'COLOR=abcd', words: [31, 0x8000] }),
  OBJ: (mesh) =>
    join(
      'mtllib a.mtl\ng one\nusemtl b\ns 1\n',
      writeObj(mesh),
      'vt 0 1\ns 2\nusemtl a\nf -1/-1 1/1 \\\n -2\n',
    ),
  'ASCII PLY': () =>
    join(
      'ply\nformat ascii 1.0\ncomment TextureFile a.png\nelement vertex 3\nproperty double x\nproperty short y\nproperty float z\nproperty float q\n',
      'element face 2\nproperty list uchar int vertex_indices\nproperty list uchar float texcoord\nproperty int texnumber\nproperty float red\nproperty float green\nproperty float blue\n',
      'element tristrips 0\nproperty list int int vertex_indices\nend_header\n0 0 0 1\n1 0 0 2\n0 1 0 3\n3 0 1 2 6 0 0 1 0 0 1 0 1 0 0\n3 2 1 0 0 1 0 0 1\n',
    ),
  OFF: () => join('C4OFF 3 2 0\n0 0 0 1 9 9 9\n1 0 0 1 9 9 9\n0 1 0 2 9 9 9\n3 0 1 2 1 0 0 0.5\n3 2 1 0 7\n'),
};

function meshes(format) {
  const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  // Adding 0 turns −0, which text does not keep, into 0.
  const floats = (limit) =>
    fc
      .oneof(
        fc.float({ min: -limit, max: limit, noNaN: true }),
        fc.integer({ min: -999, max: 999 }).map((n) => (n / 1000) * limit),
      )
      .map((x) => x + 0);
  return fc.integer({ min: 3, max: 8 }).chain((count) => {
    const perVertex = (item, size, Type) =>
      list(item, size * count).map((data) => ({ per: 'vertex', data: Type.from(data) }));
    const attributes = {
      normals: perVertex(floats(1), 3, Float32Array),
      uvs: perVertex(floats(2), 2, Float32Array),
      colors: perVertex(fc.integer({ min: 2, max: 255 }), 4, Uint8Array),
    };
    const face = fc.array(fc.nat(count - 1), { minLength: 3, maxLength: format === 'stl' ? 3 : 6 });
    return fc
      .record(
        {
          positions: list(floats(1000), 3 * count),
          faces: fc.array(face, { minLength: 1, maxLength: 6 }),
          ...(format !== 'stl' && attributes),
        },
        { requiredKeys: ['positions', 'faces'], noNullPrototype: true },
      )
      .map(({ positions, faces, ...rest }) => {
        let end = 0;
        const offsets = Uint32Array.of(0, ...faces.map((face) => (end += face.length)));
        const indices = Uint32Array.from(faces.flat());
        return {
          positions: Float32Array.from(positions),
          indices,
          ...(end > 3 * faces.length && { offsets }),
          ...rest,
        };
      });
  });
}

const WORDS = [
  '-1',
  '0',
  '99',
  '4294967296',
  '1e38',
  '1e999',
  'nan',
  '\n',
  ' ',
  '/',
  '\\',
  '#',
  '-',
  ',',
  '\xff\xff\xff\x7f',
];

/** A splice, which may also cut the file there. */
const edits = fc.array(
  fc.record({
    place: fc.noBias(fc.nat(1e6)),
    removed: fc.constantFrom(0, 1, 1, 4, 20, Infinity, 'as many'),
    inserted: fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom(...WORDS).map((word) => Buffer.from(word, 'latin1')),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);

function applyEdits(bytes, edits) {
  return edits.reduce((bytes, { place, removed, inserted }) => {
    const at = place % (bytes.length + 1);
    if (removed === Infinity) return bytes.subarray(0, at);
    return join(
      bytes.subarray(0, at),
      inserted,
      bytes.subarray(at + (removed === 'as many' ? inserted.length : removed)),
    );
  }, bytes);
}

/** An exception that is only passed on as a `MeshError` still reads like the engine's. */
function assertDeliberate(error) {
  if (!(error instanceof MeshError)) throw error;
  assert.ok(!['memory', 'network'].includes(error.code), error.message);
  if (error.code === 'invalid')
    assert.match(error.message, /face uses|finite|whole number|cannot have|named "|infinity/);
}

function atCorners({ per, data }, { indices }, size) {
  return [...indices].flatMap((vertex, corner) => [
    ...data.subarray(size * (per === 'vertex' ? vertex : corner)).subarray(0, size),
  ]);
}

for (const [kind, format, write] of WRITERS) {
  describe(kind, () => {
    it('reads a random mesh back the same', async () => {
      const property = fc.asyncProperty(meshes(format), async (mesh) => {
        const found = await read(write(mesh));
        assert.deepEqual(found.offsets, mesh.offsets);
        if (format !== 'stl') assert.deepEqual(found.indices, mesh.indices);
        if (!found.origin) assert.deepEqual(cornerCoordinates(found), cornerCoordinates(mesh));
        else
          assertAttribute(
            { per: 'corner', data: cornerCoordinates(found) },
            'corner',
            cornerCoordinates(mesh),
          );
        for (const [name, size] of Object.entries({ normals: 3, uvs: 2, colors: 4 })) {
          assert.equal(name in found, name in mesh);
          if (mesh[name])
            assertAttribute(
              { per: 'corner', data: atCorners(found[name], found, size) },
              'corner',
              atCorners(mesh[name], mesh, size),
            );
        }
      });
      await fc.assert(property, SETTINGS);
    });

    it('gives a valid mesh or a MeshError for any cut or mutation', async () => {
      const writers = fc.constantFrom(write, RICH_FILES[kind] ?? write);
      const property = fc.asyncProperty(meshes(format), writers, edits, async (mesh, write, edits) => {
        const files = { 'a.mtl': applyEdits(join(MTL), edits), 'a.png': 'image' };
        await read(applyEdits(write(mesh), edits), { name: `a.${format}`, files }).catch(assertDeliberate);
      });
      await fc.assert(property, SETTINGS);
    });
  });
}
