import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose, assertRefused, signedVolume, TETRAHEDRON } from '../assembly/solids.js';
import { withDraco, withMeshopt } from './compress.js';
import { read } from './read.js';
import { writeGlb } from './write-glb.js';

const { positions } = TETRAHEDRON;
/** Each attribute follows from the position, since a compressor may reorder the vertices. */
const normalAt = ([x, y, z]) => (x + y + z ? [x / 2, y / 3, z / 4] : [0, 0, -1]);
const uvAt = ([x, y]) => [x / 2, y / 3];
const colorAt = ([x, y, z]) => [x / 2, y / 3, z / 4, 1];
const points = [0, 3, 6, 9].map((i) => positions.slice(i, i + 3));
const plain = writeGlb({
  ...TETRAHEDRON,
  normals: points.flatMap(normalAt),
  uvs: points.flatMap(uvAt),
  colors: points.flatMap(colorAt),
});
const compressed = [
  ['Draco', 'by Edgebreaker', await withDraco(plain)],
  ['Draco', 'in sequence', await withDraco(plain, { method: 0 })],
  ['meshopt', 'without filters', await withMeshopt(plain)],
  ['meshopt', 'with filters', await withMeshopt(plain, { method: 'filter' })],
];

// First, because a decoder that has loaded is not asked about again.
test("where WebAssembly is forbidden, the error names 'wasm-unsafe-eval' and plain files still read", async (t) => {
  t.mock.method(WebAssembly, 'compile', () => Promise.reject(new WebAssembly.CompileError('refused')));
  for (const [name, , glb] of compressed) {
    await assertRefused(read(glb), 'unsupported', new RegExp(`${name}.*'wasm-unsafe-eval'`));
  }
  assertClose(signedVolume(await read(plain)), 4);
});

for (const [name, how, glb] of compressed) {
  test(`${name} ${how} gives the solid with its normals, UVs and colours`, async () => {
    const mesh = await read(glb);
    assert.equal(mesh.positions.length, 12);
    assertClose(signedVolume(mesh), 4, 0.01);
    for (let vertex = 0; vertex < 4; vertex++) {
      const at = (data, size) => [...data.subarray(size * vertex, size * (vertex + 1))];
      const point = at(mesh.positions, 3).map(Math.round);
      assertClose(at(mesh.normals.data, 3), normalAt(point), 0.02);
      assertClose(at(mesh.uvs.data, 2), uvAt(point), 0.002);
      assertClose(
        at(mesh.colors.data, 4),
        colorAt(point).map((channel) => 255 * channel),
      );
    }
  });
}

test('a Draco header that claims billions of faces is refused before the decoder sees it', async () => {
  const glb = Buffer.from(compressed[0][2]);
  glb.set([0xff, 0xff, 0xff, 0xff, 0x07], glb.indexOf('DRACO') + 13);
  await assertRefused(read(glb), 'limit', /2,147,483,647 triangles/);
});

test('damaged Draco data is an error, and the next file still reads', async () => {
  const glb = Buffer.from(compressed[0][2]);
  glb.write('DRAGO', glb.indexOf('DRACO'));
  await assertRefused(read(glb), 'invalid', /Draco data is damaged/);
  assertClose(signedVolume(await read(compressed[0][2])), 4, 0.01);
});
