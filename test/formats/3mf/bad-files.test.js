import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { assertRefused, TETRAHEDRON } from '../assembly/solids.js';
import { holder, object, read, readModel } from './read.js';
import { modelXml, packageParts, write3mf, writePackage, zipParts } from './write-3mf.js';
import { writeZip64 } from './write-zip64.js';

/** Its vertices are on lines 5 to 8, and its triangles on lines 11 to 14. */
const SOLID = modelXml(object(1, TETRAHEDRON));
const readChanged = (from, to) => read(writePackage(SOLID.replace(from, to)));

test('a zip cut at any point is truncated', async () => {
  const whole = write3mf(TETRAHEDRON);
  for (let length = 1; length < whole.length; length++) {
    await assertRefused(read(whole.subarray(0, length)), 'truncated', /truncated/);
  }
});

test('a model part cut short inside a sound zip is truncated', async () => {
  await assertRefused(readChanged(/v3="3".*/s, ''), 'truncated', /3dmodel.model is truncated at line 12/);
});

test('a zip of something else is not 3MF', async () => {
  await assertRefused(
    read(zipParts({ 'part.stl': new Uint8Array(84) })),
    'unsupported',
    /zip archive, but not 3MF/,
  );
});

test('a word, a blank or nothing where a number belongs is given with its line', async () => {
  await assertRefused(readChanged('y="3"', 'y="three"'), 'syntax', /line 7: .* y, but found "three"/);
  await assertRefused(readChanged('y="3"', 'y=""'), 'syntax', /line 7: .* y, but found ""/);
  await assertRefused(readChanged('y="3"', ''), 'syntax', /line 7: .* y, but it is missing/);
});

test('a vertex that is not there is given with its line', async () => {
  await assertRefused(readChanged('v2="2"', 'v2="4"'), 'invalid', /line 11: .* vertex 4, but there are 4/);
  await assertRefused(readChanged('v2="2"', 'v2="-1"'), 'invalid', /vertex -1/);
});

test('XML that is not well formed is given with its line', async () => {
  await assertRefused(readChanged('</vertices>', '</vertexes>'), 'syntax', /3dmodel.model, line 9: /);
});

test('an entity from a DTD is never expanded', async () => {
  const xml = SOLID.replace('<model', '<!DOCTYPE model [<!ENTITY a "3">]><model').replace('y="3"', 'y="&a;"');
  await assertRefused(read(writePackage(xml)), 'syntax', /entity/);
});

test('a missing object or part is named', async () => {
  await assertRefused(readChanged('objectid="1"', 'objectid="7"'), 'invalid', /object 7/);
  await assertRefused(
    readModel(holder(1, ['p:path="/3D/gone.model" objectid="1"'])),
    'invalid',
    /gone.model/,
  );
});

test('a required extension that is not supported is named', async () => {
  const lattice = 'xmlns:b="http://schemas.microsoft.com/3dmanufacturing/beamlattice/2017/02"';
  await assertRefused(
    readChanged('unit=', `requiredextensions="p b" ${lattice} unit=`),
    'unsupported',
    /beamlattice/,
  );
  await readChanged('unit=', 'requiredextensions="p m" unit=');
});

test('an unknown unit and a short transform are refused', async () => {
  await assertRefused(readChanged('millimeter', 'furlong'), 'invalid', /"furlong" is not one of micron/);
  await assertRefused(readChanged('<item', '<item transform="1 0 0"'), 'invalid', /3 numbers, but needs 12/);
});

test('a build with no items is empty', async () => {
  await assertRefused(readChanged('<item objectid="1"/>', ''), 'empty', /empty/);
});

test('an entry that ends before its stated size is truncated, whatever follows it', async () => {
  const packed = Buffer.concat([deflateRawSync(SOLID), Buffer.alloc(2 ** 24)]);
  const zip = writeZip64(packageParts({ packed, size: SOLID.length + 1 }));
  await assertRefused(read(zip), 'truncated', new RegExp(`has ${SOLID.length} of its`));
});
