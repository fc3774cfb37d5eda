import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose, TETRAHEDRON, TRIANGLE } from '../assembly/solids.js';
import { holder, object, readModel } from './read.js';

const [RED, GREEN, BLUE, NONE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const IMAGE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 1, 2, 3);
const RESOURCES = `
  <basematerials id="5">
    <base name="a" displaycolor="#FF000033"/><base name="b" displaycolor="#0000ff"/><base name="c" displaycolor="#00FF0000"/>
  </basematerials>
  <m:colorgroup id="6"><m:color color="#FF0000"/><m:color color="#00FF00FF"/><m:color color="#0000FF"/></m:colorgroup>
  <m:texture2d id="7" path="/3D/Textures/logo.png" tilestyleu="mirror" tilestylev="clamp" filter="nearest"/>
  <m:texture2dgroup id="8" texid="7">
    <m:tex2coord u="0" v="0"/><m:tex2coord u="1" v="0.25"/><m:tex2coord u="0.5" v="1"/>
  </m:texture2dgroup>
  <m:compositematerials id="9" matid="5" matindices="1 2"><m:composite values="0.75 0.25"/></m:compositematerials>
  <m:multiproperties id="10" pids="5 8"><m:multi pindices="0 2"/><m:multi pindices="0 1"/><m:multi pindices="0"/></m:multiproperties>`;

const readPainted = (objects, build, parts = { '3D/Textures/logo.png': IMAGE }) =>
  readModel(RESOURCES + objects, build, parts);
const withCorners = (pid) => object(1, TRIANGLE, '', () => `pid="${pid}" p1="0" p2="1" p3="2"`);
const thrice = (color) => [...color, ...color, ...color];

test("an object's material colours its part, and alpha 0 is taken for opaque", async () => {
  const colorOf = async (attributes) => (await readPainted(object(1, TRIANGLE, attributes))).parts[0].color;
  assert.deepEqual(await colorOf('pid="5" pindex="0"'), [1, 0, 0, 0.2]);
  assert.deepEqual(await colorOf('pid="5" pindex="2"'), [0, 1, 0, 1]);
  assert.deepEqual(await colorOf('pid="9" pindex="0"'), [0, 0.25, 0.75, 1]);
  assert.equal(await colorOf(''), undefined);
  assert.equal(await colorOf('pid="99" pindex="0"'), undefined);
});

test("a triangle's property overrides its object's", async () => {
  const triangles = ['', 'p1="1"', 'pid="5" p1="1"', 'pid="99" p1="0"'];
  const { colors, parts } = await readPainted(
    object(1, TETRAHEDRON, 'pid="6" pindex="0"', (i) => triangles[i]),
  );
  assert.deepEqual([...colors.data], [RED, GREEN, BLUE, NONE].flatMap(thrice));
  assert.equal(parts[0].color, undefined);
});

test('corner colours stay with their vertices in a mirror', async () => {
  const build = '<item objectid="1"/><item objectid="1" transform="-1 0 0 0 1 0 0 0 1 0 0 0"/>';
  const { colors, indices } = await readPainted(withCorners(6), build);
  assert.deepEqual([...indices], [0, 1, 2, 3, 5, 4]);
  assert.deepEqual([...colors.data], [RED, GREEN, BLUE, RED, BLUE, GREEN].flat());
});

test('a body takes the colour of the object that holds it, as SolidWorks writes', async () => {
  const body = object(1, TETRAHEDRON, '', (i) => (i === 1 ? 'pid="6" p1="0"' : ''));
  const objects = body + holder(2, ['objectid="1"'], 'pid="6" pindex="2"');
  const { colors } = await readPainted(objects, '<item objectid="2"/>');
  assert.deepEqual([...colors.data], [BLUE, RED, BLUE, BLUE].flatMap(thrice));
});

test('a texture comes with its tiling, and with V counted from the top', async () => {
  const { uvs, parts } = await readPainted(withCorners(8));
  assertClose(uvs.data, [0, 1, 1, 0.75, 0.5, 0]);
  const { bytes, wrap, nearest } = parts[0].texture;
  assert.deepEqual([bytes, wrap, nearest], [IMAGE, ['mirror', 'clamp'], true]);
});

test('each run of textured triangles is a part, and all share the texture', async () => {
  const { parts } = await readPainted(object(1, TETRAHEDRON, '', (i) => `pid="${i === 2 ? 6 : 8}" p1="0"`));
  assert.deepEqual(
    parts.map((part) => [part.firstFace, part.faceCount, !!part.texture]),
    [
      [0, 2, true],
      [2, 1, false],
      [3, 1, true],
    ],
  );
  assert.equal(parts[0].texture, parts[2].texture);
});

test('layered properties show their texture', async () => {
  const { uvs, parts } = await readPainted(withCorners(10));
  assertClose(uvs.data, [0.5, 0, 1, 0.75, 0, 1]);
  assert.deepEqual(parts[0].texture.bytes, IMAGE);
});

test('a missing image still gives the geometry', async () => {
  const { indices, parts } = await readPainted(withCorners(8), undefined, {});
  assert.deepEqual([indices.length, parts[0].texture], [3, undefined]);
});
