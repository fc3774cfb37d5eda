import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { absolute, check, damagedBytes, edits, meshOrRefusal, triangles } from '../assembly/arbitraries.js';
import { assertClose, TETRAHEDRON } from '../assembly/solids.js';
import { holder, object, read } from './read.js';
import { modelXml, packageParts, write3mf, zipParts } from './write-3mf.js';
import { writeZip64 } from './write-zip64.js';

/** A model part that uses every feature. */
const RICH = modelXml(
  `<basematerials id="3"><base displaycolor="#FF0000"/><base displaycolor="#00FF0080"/></basematerials>
  <m:texture2d id="4" path="/logo.png"/>
  <m:texture2dgroup id="5" texid="4"><m:tex2coord u="0" v="1"/><m:tex2coord u="1" v="0"/></m:texture2dgroup>
  <m:compositematerials id="6" matid="3" matindices="0 1"><m:composite values="0.5 0.5"/></m:compositematerials>
  <m:multiproperties id="7" pids="3 5"><m:multi pindices="0 1"/></m:multiproperties>
  ${object(2, TETRAHEDRON, 'pid="3" pindex="1"', (i) => ['pid="5" p1="0" p2="1" p3="0"', 'pid="6" p1="0"', 'pid="7" p1="0"'][i])}
  ${holder(1, ['objectid="2" transform="-1 0 0 0 1 0 0 0 1 5 0 0"', 'p:path="/other.model" objectid="1"'])}`,
);
const partsWith = (model) =>
  packageParts(model, {
    'logo.png': Uint8Array.of(1, 2, 3),
    'other.model': modelXml(object(1, TETRAHEDRON), ''),
    'Metadata/Slic3r_PE_model.config':
      '<config><object id="2"><volume firstid="3" lastid="3"><metadata key="modifier" value="1"/></volume></object></config>',
  });

test('random triangles read back as they were written', () =>
  check(triangles, async (written) => {
    const mesh = await read(write3mf(written));
    assert.deepEqual([...mesh.indices], written.indices);
    assertClose(absolute(mesh), written.positions, mesh.origin ? 1e-4 : 0);
  }));

test('damaged bytes give a sound mesh or a MeshError', async () => {
  const parts = partsWith(RICH);
  const files = [zipParts(parts), zipParts(parts, 0), writeZip64(parts)];
  for (const file of files) await read(file);
  await check(damagedBytes(files), (bytes) => meshOrRefusal(read(bytes)));
});

test('XML with any numbers or names replaced gives a sound mesh or a MeshError', () => {
  const odd = [
    '',
    '-1',
    '0.5',
    '4294967295',
    '1e39',
    '1e308',
    'NaN',
    ',',
    'mesh',
    'object',
    '__proto__',
    'constructor',
  ];
  return check(edits(fc.oneof(fc.nat(8).map(String), fc.constantFrom(...odd))), (changes) => {
    // Odd pieces are attribute values, or the names of elements without content.
    const pieces = RICH.split(/((?<=[" ])[-\d.#][^" ]*(?=[" ])|(?<=<)[\w:]+(?=[^>]*\/>))/);
    for (const [place, text] of changes) pieces[2 * (place % (pieces.length >> 1)) + 1] = text;
    return meshOrRefusal(read(zipParts(partsWith(pieces.join('')), 0)));
  });
});
