import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { absolute, check, damagedBytes, edits, meshOrRefusal, triangles } from '../assembly/arbitraries.js';
import { assertClose, TETRAHEDRON } from '../assembly/solids.js';
import { withDraco, withMeshopt } from './compress.js';
import { read } from './read.js';
import { GltfWriter, writeGlb } from './write-glb.js';

const SOLID = {
  ...TETRAHEDRON,
  normals: Array(12).fill(0.5),
  uvs: Array(8).fill(0.25),
  colors: Array(16).fill(1),
};

/** A file that uses every feature. */
function rich() {
  const w = new GltfWriter();
  const extensions = { KHR_texture_transform: { offset: [0, 1], rotation: 1, scale: [2, 2], texCoord: 0 } };
  const pbrMetallicRoughness = { baseColorFactor: [1, 0, 0, 1], baseColorTexture: { index: 0, extensions } };
  w.add('materials', { name: 'red', alphaMode: 'MASK', alphaCutoff: 0.3, pbrMetallicRoughness });
  w.add('textures', {
    source: w.add('images', { name: 'logo', bufferView: w.view(Uint8Array.of(1, 2, 3)) }),
    sampler: w.add('samplers', { wrapS: 33071 }),
  });
  const solid = w.primitive(SOLID, { material: 0 });
  w.json.bufferViews[1].byteStride = 12;
  w.json.accessors[0].sparse = {
    count: 1,
    indices: { bufferView: w.view(Uint8Array.of(2)), componentType: 5121 },
    values: { bufferView: w.view(Float32Array.of(7, 8, 9)), byteOffset: 0 },
  };
  const mesh = w.add('meshes', { name: 'all', primitives: [0, 4, 5, 6].map((mode) => ({ ...solid, mode })) });
  const copies = {
    EXT_mesh_gpu_instancing: { attributes: { SCALE: w.accessor(Float32Array.of(1, 2, -1), 3) } },
  };
  const child = w.add('nodes', { mesh, rotation: [0, 1, 0, 0], scale: [1, 1, 2], extensions: copies });
  const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const skin = w.add('skins', {
    joints: [child],
    inverseBindMatrices: w.accessor(new Float32Array(identity), 16),
  });
  w.root({ mesh: w.mesh(w.primitive(TETRAHEDRON)), skin, children: [child], matrix: identity });
  return w;
}

/** Every value in some JSON, as its holder and key. */
const slotsOf = (json) =>
  Object.entries(json).flatMap(([key, value]) => [
    [json, key],
    ...(value && typeof value === 'object' ? slotsOf(value) : []),
  ]);

test('random triangles read back as they were written', () =>
  check(triangles, fc.constantFrom('glb', 'gltf'), async (written, container) => {
    const writer = new GltfWriter();
    const mesh = await read(writer.show(writer.primitive(written))[container]());
    assert.deepEqual([...mesh.indices], written.indices);
    assertClose(absolute(mesh), written.positions, mesh.origin ? 1e-4 : 0);
  }));

test('damaged bytes give a sound mesh or a MeshError', async () => {
  const plain = writeGlb(SOLID);
  const compressed = [
    withDraco(plain),
    withDraco(plain, { method: 0 }),
    withMeshopt(plain, { method: 'filter' }),
  ];
  const files = [plain, rich().glb(), rich().gltf(), ...(await Promise.all(compressed))];
  for (const file of files) await read(file);
  await check(damagedBytes(files), (bytes) => meshOrRefusal(read(bytes)));
});

test('JSON with any values replaced gives a sound mesh or a MeshError', () => {
  const odd = [
    undefined,
    null,
    true,
    -1,
    0.5,
    5121,
    5125,
    4e9,
    1e39,
    1e308,
    '',
    '1',
    'VEC2',
    'length',
    [],
    [0],
    {},
  ];
  return check(edits(fc.oneof(fc.nat(16), fc.constantFrom(...odd))), (changes) => {
    const writer = rich();
    const slots = slotsOf(writer.json);
    for (const [place, value] of changes) {
      const [holder, key] = slots[place % slots.length];
      holder[key] = value;
    }
    return meshOrRefusal(read(writer.glb()));
  });
});
