import { test } from 'node:test';
import { assertRefused, TETRAHEDRON, TRIANGLE } from '../assembly/solids.js';
import { read, readWritten } from './read.js';
import { GltfWriter, writeGlb } from './write-glb.js';

const text = (json) => new TextEncoder().encode(json);
const solid = new GltfWriter();
solid.show(solid.primitive(TETRAHEDRON));

/** Reads a triangle whose JSON `change` has edited. Accessor 0 holds the positions, and 1 the indices. */
const readChanged = (change) => readWritten((w) => change(w.show(w.primitive(TRIANGLE)).json));

test('a GLB or its JSON cut at any point is truncated', async () => {
  for (const whole of [solid.glb(), solid.gltf()]) {
    for (let length = 4; length < whole.length; length++) {
      await assertRefused(read(whole.subarray(0, length)), 'truncated', /truncated/);
    }
  }
});

test('a buffer that is missing or short is named', async () => {
  const gltf = solid.gltf('scene%201.bin');
  await assertRefused(read(gltf), 'network', /"scene 1.bin" is missing/);
  const short = { 'scene 1.bin': solid.binary().subarray(0, 50) };
  await assertRefused(read(gltf, short), 'truncated', /"scene 1.bin" is truncated/);
});

test('a word where a number belongs is given with its line', async () => {
  const json = text('{\r\n"asset": {"version": "2.0"},\r\n"nodes": [{"scale": [1, NaN, 1]}]\r\n}');
  await assertRefused(read(json), 'syntax', /^line 3: .*"NaN"/);
});

test('a required extension that is not supported is named, and an optional one is ignored', async () => {
  const required = (json) => (json.extensionsRequired = ['KHR_mesh_quantization', 'KHR_texture_basisu']);
  await assertRefused(readChanged(required), 'unsupported', /extension KHR_texture_basisu is/);
  await readChanged((json) => (json.extensionsUsed = ['KHR_texture_basisu']));
});

test('glTF 1 and other JSON are told apart from glTF 2', async () => {
  await assertRefused(read(text('{"asset":{"version":"1.0"}}')), 'unsupported', /glTF 1/);
  await assertRefused(read(solid.glb().fill(1, 4, 5)), 'unsupported', /glTF 1/);
  await assertRefused(read(text('{"name":"x"}')), 'unsupported', /not glTF/);
});

test('a file or scene with nothing in it is empty', async () => {
  await assertRefused(read(text('')), 'empty', /empty/);
  await assertRefused(
    readChanged((json) => (json.scenes[0].nodes = [])),
    'empty',
    /empty/,
  );
});

test('a count larger than the file is refused', async () => {
  await assertRefused(
    readChanged((json) => (json.accessors[0].count = 9000)),
    'truncated',
    /count of 9000/,
  );
});

test('a reference to something that is not there is named', async () => {
  await assertRefused(
    read(writeGlb({ ...TRIANGLE, indices: [0, 1, 3] })),
    'invalid',
    /vertex 3, but there are 3/,
  );
  await assertRefused(
    readChanged((json) => (json.nodes[0].mesh = 4)),
    'invalid',
    /mesh 4 .* there are 1/,
  );
});

test('a position that is not finite, or attributes of unequal length, are refused', async () => {
  await assertRefused(
    read(writeGlb({ positions: TRIANGLE.positions.with(4, NaN) })),
    'invalid',
    /not a finite/,
  );
  await assertRefused(
    read(writeGlb({ ...TRIANGLE, normals: [0, 0, 1] })),
    'invalid',
    /NORMAL has 1 items for 3/,
  );
});
