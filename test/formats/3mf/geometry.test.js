import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose, signedVolume, TETRAHEDRON, TRIANGLE } from '../assembly/solids.js';
import { holder, object, read, readModel } from './read.js';
import { meshXml, modelXml, packageParts, write3mf, writePackage, zipParts } from './write-3mf.js';
import { writeZip64 } from './write-zip64.js';

const SOLID = modelXml(object(1, TETRAHEDRON));
const lift = (z) => `transform="1 0 0 0 1 0 0 0 1 0 0 ${z}"`;

test('a mesh keeps its vertices and triangles, with Z up', async () => {
  const { positions, indices, up } = await read(write3mf(TETRAHEDRON));
  assert.deepEqual({ positions: [...positions], indices: [...indices], up }, { ...TETRAHEDRON, up: 'z' });
});

test('each unit is named and scales nothing, and millimetres are the default', async () => {
  const units = {
    micron: 'um',
    millimeter: 'mm',
    centimeter: 'cm',
    meter: 'm',
    inch: 'in',
    foot: 'ft',
    '': 'mm',
  };
  for (const [name, unit] of Object.entries(units)) {
    const mesh = await read(writePackage(modelXml(object(1, TRIANGLE), undefined, name && `unit="${name}"`)));
    assert.deepEqual([mesh.unit, ...mesh.positions], [unit, ...TRIANGLE.positions]);
  }
});

test('a component is transformed before the item that holds it, and only built objects show', async () => {
  const turned = 'objectid="1" transform="0 1 0 -1 0 0 0 0 1 5 0 0"';
  const resources = object(1, TRIANGLE) + holder(2, [turned]) + object(3, TETRAHEDRON);
  const build = `<item objectid="2" transform="2 0 0 0 1 0 0 0 1 0 0 9"/><item objectid="1"/>`;
  const { positions, indices } = await readModel(resources, build);
  assertClose(positions, [10, 0, 9, 10, 1, 9, 8, 0, 9, ...TRIANGLE.positions]);
  assert.deepEqual([...indices], [0, 1, 2, 3, 4, 5]);
});

test('a mirrored item keeps its faces outward', async () => {
  const mesh = await readModel(
    object(1, TETRAHEDRON),
    '<item objectid="1" transform="1 0 0 0 -1 0 0 0 1 0 0 0"/>',
  );
  assertClose(signedVolume(mesh), 4);
});

test('objects in other parts have their own ids and units', async () => {
  const root = holder(1, ['p:path="/3D/Objects/a.model" objectid="1"']);
  const build = `<item objectid="1"/><item p:path="/3d/objects/W%C3%BCrfel.model" objectid="1" ${lift(1)}/>`;
  const { positions } = await readModel(root, build, {
    '3D/Objects/a.model': modelXml(object(1, TRIANGLE), ''),
    '3D/Objects/Würfel.model': modelXml(object(1, TRIANGLE), '', 'unit="centimeter"'),
  });
  assertClose(positions, [...TRIANGLE.positions, 0, 0, 1, 10, 0, 1, 0, 10, 1]);
});

test('coordinates in the millions keep their detail', async () => {
  const far = { ...TRIANGLE, positions: TRIANGLE.positions.map((value) => 7_000_000.001 + value / 100) };
  const { positions, origin } = await read(write3mf(far));
  assertClose(
    [...positions].map((value, i) => value + origin[i % 3]),
    far.positions,
  );
});

test('a package reads the same however it is zipped and wherever its root part is', async () => {
  const plain = writePackage(SOLID);
  const commented = Uint8Array.of(...plain.with(-2, 3), 1, 2, 3);
  const parts = packageParts(SOLID);
  for (const zip of [
    writeZip64(parts),
    zipParts(parts, 0),
    commented,
    writePackage(SOLID, {}, 'my part.model'),
  ]) {
    assert.deepEqual(await read(zip), await read(plain));
  }
});

test('XML as exporters write it gives the same mesh as clean XML', async () => {
  const variants = [
    `\ufeff${SOLID.replaceAll('\n', '\r\n\r\n\t')}`,
    SOLID.replaceAll('"', "'"),
    SOLID.replace('x="2"', 'x="+2."').replace('y="3"', 'y=" .3e1 "').replace('z="4"', 'z="4,0"'),
    SOLID.replace('<vertices>', '<vertices><!-- <vertex x="9" y="9" z="9"/> -->'),
    SOLID.replace(/<(\/?)(?=\w)/g, '<$1c:').replace('xmlns=', 'xmlns:c='),
    SOLID.replace(
      '<resources>',
      '<resources><s:slicestack><s:vertices><s:vertex x="1" y="1"/></s:vertices></s:slicestack>',
    ),
  ];
  for (const xml of variants)
    assert.deepEqual(await read(writePackage(xml)), await read(writePackage(SOLID)));
});

test('a name is text, however the part is cut into chunks', async () => {
  const name = '歯車'.repeat(20_000);
  const parts = packageParts(modelXml(object(1, TRIANGLE, `name="&lt;b&gt;${name}"`)));
  assert.equal((await read(zipParts(parts, 0))).parts[0].name, `<b>${name}`);
});

test("PrusaSlicer's modifier and negative volumes are left out, with their vertices", async () => {
  const positions = [9, 0, 8, 7].flatMap((z) => [0, 0, z, 1, 0, z, 0, 1, z]);
  const volume = (face, key, value) =>
    `<volume firstid="${face}" lastid="${face}"><metadata type="volume" key="${key}" value="${value}"/></volume>`;
  const types = ['ParameterModifier', 'ModelPart', 'NegativeVolume'];
  const volumes =
    types.map((type, face) => volume(face, 'volume_type', type)).join('') + volume(3, 'modifier', 1);
  const mesh = await readModel(object(1, { positions, indices: [...Array(12).keys()] }), undefined, {
    'Metadata/Slic3r_PE_model.config': `<config><object id="1">${volumes}</object></config>`,
  });
  assert.deepEqual({ positions: [...mesh.positions], indices: [...mesh.indices] }, TRIANGLE);
});

test("Bambu Studio's modifier and negative parts are left out", async () => {
  const components = [1, 2, 3].map(
    (id) => `p:path="/3D/Objects/object_1.model" objectid="${id}" ${lift(id)}`,
  );
  const parts = ['modifier_part', 'normal_part', 'negative_part'].map(
    (t, i) => `<part id="${i + 1}" subtype="${t}"/>`,
  );
  const { positions } = await readModel(holder(4, components), '<item objectid="4"/>', {
    '3D/Objects/object_1.model': modelXml([1, 2, 3].map((id) => object(id, TRIANGLE)).join(''), ''),
    'Metadata/model_settings.config': `<config><object id="4">${parts.join('')}</object></config>`,
  });
  assert.deepEqual([...positions], [0, 0, 2, 1, 0, 2, 0, 1, 2]);
});

test("Cura's support blockers are left out", async () => {
  const marked = (id, value, mesh) =>
    `<object id="${id}"><metadatagroup><metadata name="cura:anti_overhang_mesh">${value}</metadata></metadatagroup>${meshXml(mesh)}</object>`;
  const resources = marked(1, 'True', TETRAHEDRON) + marked(2, 'False', TRIANGLE);
  const { positions } = await readModel(resources, '<item objectid="1"/><item objectid="2"/>');
  assert.deepEqual([...positions], TRIANGLE.positions);
});

test('a vertex inside a comment is no vertex, and any spelling of a real one is read', async () => {
  const solid = modelXml(object(1, TETRAHEDRON));
  const respelt = solid
    .replace('<vertices>', '<vertices><!-- <a/>\n<vertex x="7" y="7" z="7"/> -->')
    .replace(/<vertex x="(\S+)" y="3" z="(\S+)"\/>/, `<vertex z='$2' x = "$1" y="&#51;"></vertex>`);
  assert.match(respelt, /&#51;/);
  assert.deepEqual([...(await read(writePackage(respelt))).positions], TETRAHEDRON.positions);
});

test('a site kilometres wide at survey coordinates keeps its millimetres', async () => {
  const positions = [0, 5_400_000.123, 0, 10_000, 5_400_000.456, 0, 0, 5_410_000.789, 0];
  const mesh = await read(write3mf({ positions, indices: [0, 1, 2] }));
  positions.forEach((x, i) => assert.ok(Math.abs(mesh.origin[i % 3] + mesh.positions[i] - x) < 1e-3));
});
