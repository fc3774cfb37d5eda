import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose, TRIANGLE } from '../assembly/solids.js';
import { readWritten } from './read.js';

const IMAGE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 1, 2, 3);
const MAPPED = { ...TRIANGLE, uvs: [0, 0, 1, 0, 0, 1] };
/** Linear 0.5 in sRGB (IEC 61966-2-1). */
const HALF = 0.735357;

/** A mapped triangle for each material. */
function readMaterials(materials, fill = () => {}, files = {}) {
  return readWritten((w) => {
    w.json.materials = materials;
    w.json.textures = [{ source: 0 }];
    w.json.images = [{ bufferView: w.view(IMAGE) }];
    w.show(...materials.map((_, material) => w.primitive(MAPPED, { material })));
    fill(w);
  }, files);
}
const textured = (info) => ({ pbrMetallicRoughness: { baseColorTexture: { index: 0, ...info } } });

test('a base colour becomes sRGB, with its alpha as it is, and is white by default', async () => {
  const { parts } = await readMaterials([
    { pbrMetallicRoughness: { baseColorFactor: [1, 0.5, 0.001, 0.5] } },
    {},
  ]);
  assertClose(parts[0].color, [1, HALF, 0.01292, 0.5]);
  assert.deepEqual(parts[1].color, [1, 1, 1, 1]);
  assert.deepEqual([parts[1].firstFace, parts[1].faceCount], [1, 1]);
});

test('a primitive without a material has no colour', async () => {
  const { parts, colors } = await readWritten((w) => w.show(w.primitive(TRIANGLE)));
  assert.deepEqual([parts[0].color, colors], [undefined, undefined]);
});

test('alpha is ignored, blended or cut out as alphaMode says', async () => {
  const modes = [{}, { alphaMode: 'BLEND' }, { alphaMode: 'MASK' }, { alphaMode: 'MASK', alphaCutoff: 0.25 }];
  const { parts } = await readMaterials(modes);
  assert.deepEqual(
    parts.map((part) => part.alpha),
    ['opaque', undefined, 0.5, 0.25],
  );
});

test('vertex colours of each type become sRGB bytes, and clear black stays a colour', async () => {
  const { colors } = await readWritten((w) => {
    const coloured = (array, size) => {
      const { attributes } = w.primitive(TRIANGLE);
      return { attributes: { ...attributes, COLOR_0: w.accessor(array, size, { normalized: size === 4 }) } };
    };
    w.show(
      coloured(Float32Array.of(1, 0.5, 0, ...Array(6).fill(0)), 3),
      coloured(Uint16Array.of(65535, 32768, 0, 13107, ...Array(8).fill(0)), 4),
      w.primitive(TRIANGLE),
    );
  });
  const colorOf = (vertex) => [...colors.data.subarray(4 * vertex, 4 * vertex + 4)];
  assert.deepEqual([0, 3, 4, 6].map(colorOf), [
    [255, 188, 0, 255],
    [255, 188, 0, 51],
    [0, 0, 0, 1],
    [0, 0, 0, 0],
  ]);
});

test('an image comes from a buffer view, a data: URL, a side file or the WebP extension', async () => {
  const sources = [
    () => {},
    (w) => (w.json.images = [{ uri: `data:image/png;base64,${Buffer.from(IMAGE).toString('base64')}` }]),
    (w) => (w.json.images = [{ uri: '50%25%20grey.png' }]),
    (w) => (w.json.images = [{ uri: '50% grey.png' }]),
    (w) => (w.json.textures = [{ extensions: { EXT_texture_webp: { source: 0 } } }]),
  ];
  for (const fill of sources) {
    const { parts } = await readMaterials([textured()], fill, { '50% grey.png': IMAGE });
    assert.deepEqual(parts[0].texture.bytes, IMAGE);
  }
});

test('textures with one image and sampler are one object, and a sampler sets wrap and filter', async () => {
  const { parts } = await readMaterials(
    [0, 1, 2].map((index) => textured({ index })),
    (w) => {
      const sampler = w.add('samplers', { wrapS: 33071, wrapT: 33648, magFilter: 9728 });
      w.json.textures.push({ source: 0 }, { source: 0, sampler });
    },
  );
  assert.equal(parts[0].texture, parts[1].texture);
  assert.deepEqual([parts[2].texture.wrap, parts[2].texture.nearest], [['clamp', 'mirror'], true]);
});

test('a missing image still gives the geometry', async () => {
  const { indices, parts } = await readMaterials(
    [textured()],
    (w) => (w.json.images = [{ uri: 'gone.png' }]),
  );
  assert.deepEqual([indices.length, parts[0].texture], [3, undefined]);
});

test('a texture transform scales, turns and then moves the UVs', async () => {
  // The extension's own example, which shows the image's lower left quarter turned clockwise.
  const KHR_texture_transform = { offset: [0, 1], rotation: Math.PI / 2, scale: [0.5, 0.5] };
  const { uvs } = await readMaterials([textured({ extensions: { KHR_texture_transform } })]);
  assertClose(uvs.data, [0, 1, 0, 0.5, 0.5, 1]);
});

test('the UVs are the set that the texture names', async () => {
  const { uvs } = await readMaterials([textured({ texCoord: 1 })], (w) => {
    w.json.meshes[0].primitives[0].attributes.TEXCOORD_1 = w.accessor(Float32Array.of(1, 2, 3, 4, 5, 6), 2);
  });
  assert.deepEqual([...uvs.data], [1, 2, 3, 4, 5, 6]);
});

test('a specular-glossiness material gives its diffuse colour and texture', async () => {
  const KHR_materials_pbrSpecularGlossiness = { diffuseFactor: [0.5, 0, 0, 1], diffuseTexture: { index: 0 } };
  const { parts } = await readMaterials([{ extensions: { KHR_materials_pbrSpecularGlossiness } }], (w) => {
    w.json.extensionsRequired = ['KHR_materials_pbrSpecularGlossiness'];
  });
  assertClose(parts[0].color, [HALF, 0, 0, 1]);
  assert.deepEqual(parts[0].texture.bytes, IMAGE);
});
