import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose, assertRefused, TETRAHEDRON, TRIANGLE } from '../assembly/solids.js';
import { read, readWritten } from './read.js';
import { GltfWriter, writeGlb } from './write-glb.js';

const FIVE_POINTS = [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0];

test('binary, embedded and external buffers give the same mesh, in metres with Y up', async () => {
  const writer = new GltfWriter();
  writer.show(writer.primitive(TETRAHEDRON));
  const mesh = await read(writer.glb());
  assert.deepEqual([...mesh.positions], TETRAHEDRON.positions);
  assert.deepEqual([...mesh.indices], TETRAHEDRON.indices);
  assert.deepEqual([mesh.unit, mesh.up], ['m', 'y']);
  assert.deepEqual(await read(writer.gltf()), mesh);
  for (const uri of ['my%20data/pi%C3%A8ce.bin', 'my data\\pièce.bin']) {
    assert.deepEqual(await read(writer.gltf(uri), { 'my data/pièce.bin': writer.binary() }), mesh);
  }
  assert.deepEqual(await read(Uint8Array.of(0xef, 0xbb, 0xbf, ...writer.gltf())), mesh);
});

test('a GLB at an odd offset in its buffer reads the same, and is not changed', async () => {
  const glb = writeGlb(TETRAHEDRON);
  const shifted = Uint8Array.of(0, ...glb).subarray(1);
  assert.deepEqual(await read(shifted), await read(glb));
  assert.deepEqual(shifted, writeGlb(TETRAHEDRON));
});

test('strips and fans follow the corner order of the specification', async () => {
  const indicesIn = async (mode, indices) => {
    const mesh = await readWritten((w) => w.show(w.primitive({ positions: FIVE_POINTS, indices }, { mode })));
    return [...mesh.indices];
  };
  assert.deepEqual(await indicesIn(5), [0, 1, 2, 1, 3, 2, 2, 3, 4]);
  assert.deepEqual(await indicesIn(6), [1, 2, 0, 2, 3, 0, 3, 4, 0]);
  assert.deepEqual(await indicesIn(5, [4, 3, 2, 1]), [4, 3, 2, 3, 1, 2]);
});

test('points make a cloud, of the indexed ones only, in their material colour', async () => {
  const mesh = await readWritten((w) => {
    const material = w.add('materials', { pbrMetallicRoughness: { baseColorFactor: [0, 1, 0, 1] } });
    w.show(w.primitive({ positions: FIVE_POINTS, indices: [1, 4] }, { mode: 0, material }));
  });
  assert.deepEqual([...mesh.positions], [1, 0, 0, 0, 2, 0]);
  assert.deepEqual([...mesh.colors.data], [0, 255, 0, 255, 0, 255, 0, 255]);
  assert.deepEqual([mesh.indices.length, mesh.parts], [0, undefined]);
});

test('lines are left out beside triangles, and refused alone', async () => {
  const lines = (w) => w.primitive({ positions: FIVE_POINTS }, { mode: 3 });
  const mesh = await readWritten((w) => w.show(lines(w), w.primitive(TRIANGLE)));
  assert.deepEqual([...mesh.positions], TRIANGLE.positions);
  await assertRefused(
    readWritten((w) => w.show(lines(w))),
    'unsupported',
    /only lines/,
  );
});

test('interleaved attributes are told apart', async () => {
  const mesh = await readWritten((w) => {
    const vertices = Float32Array.of(1, 2, 3, 0, 0, 1, 4, 5, 6, 0, 1, 0, 7, 8, 0, 1, 0, 0);
    const shared = {
      bufferView: w.view(vertices, { byteStride: 24 }),
      componentType: 5126,
      type: 'VEC3',
      count: 3,
    };
    const [POSITION, NORMAL] = [0, 12].map((byteOffset) => w.add('accessors', { ...shared, byteOffset }));
    w.show({ attributes: { POSITION, NORMAL } });
  });
  assert.deepEqual([...mesh.positions], [1, 2, 3, 4, 5, 6, 7, 8, 0]);
  assert.deepEqual([...mesh.normals.data], [0, 0, 1, 0, 1, 0, 1, 0, 0]);
});

test('quantized attributes are scaled only where they are normalized', async () => {
  const mesh = await readWritten((w) => {
    w.json.extensionsRequired = ['KHR_mesh_quantization'];
    const attributes = {
      POSITION: w.accessor(Int16Array.of(-300, 0, 0, 0, 500, 0, 0, 0, 7), 3),
      NORMAL: w.accessor(Int8Array.of(127, 0, 0, 0, -128, 0, 0, 76, 102), 3, { normalized: true }),
      TEXCOORD_0: w.accessor(Uint16Array.of(0, 65535, 13107, 0, 0, 0), 2, { normalized: true }),
    };
    w.show({ attributes, indices: w.accessor(Uint8Array.of(0, 1, 2), 1) });
  });
  assert.deepEqual([...mesh.positions], [-300, 0, 0, 0, 500, 0, 0, 0, 7]);
  assertClose(mesh.normals.data, [1, 0, 0, 0, -1, 0, 0, 0.6, 0.8], 0.005);
  assertClose(mesh.uvs.data, [0, 1, 0.2, 0, 0, 0]);
});

test('sparse values replace stored ones or zeros, and leave the file as it was', async () => {
  const w = new GltfWriter();
  const sparse = {
    count: 1,
    indices: { bufferView: w.view(Uint8Array.of(2)), componentType: 5121 },
    values: { bufferView: w.view(Float32Array.of(7, 8, 9)) },
  };
  for (const fields of [{ sparse }, { sparse, bufferView: undefined }]) {
    w.show({ attributes: { POSITION: w.accessor(new Float32Array(TRIANGLE.positions), 3, fields) } });
  }
  const glb = w.glb();
  assert.deepEqual([...(await read(glb)).positions], [0, 0, 0, 1, 0, 0, 7, 8, 9, 0, 0, 0, 0, 0, 0, 7, 8, 9]);
  assert.deepEqual(glb, w.glb());
});

test('primitives that share one vertex array each take only what they use', async () => {
  const mesh = await readWritten((w) => {
    const { attributes } = w.primitive({ positions: FIVE_POINTS, uvs: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4] });
    const using = (...indices) => ({ attributes, indices: w.accessor(new Uint8Array(indices), 1) });
    w.show(using(2, 0, 1), using(4, 2, 3));
  });
  assert.deepEqual([...mesh.positions], [...FIVE_POINTS.slice(0, 9), ...FIVE_POINTS.slice(6)]);
  assert.deepEqual([...mesh.indices], [2, 0, 1, 5, 3, 4]);
  assert.deepEqual([...mesh.uvs.data], [0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4]);
});

test('a normal that is absent or NaN is marked missing, and a NaN UV is zero', async () => {
  const normals = [0, 0, 2, NaN, 0, 0, 0, 0, 1];
  const mesh = await read(writeGlb({ ...TRIANGLE, normals, uvs: [1, 1, NaN, 1, 0, 1] }, TRIANGLE));
  assert.deepEqual([...mesh.normals.data], [0, 0, 1, 0, 0, 0, 0, 0, 1, ...Array(9).fill(0)]);
  assert.deepEqual([...mesh.uvs.data.subarray(0, 6)], [1, 1, 0, 0, 0, 1]);
});
