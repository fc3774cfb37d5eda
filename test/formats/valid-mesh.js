import assert from 'node:assert/strict';
import { faceCount } from '../../src/geometry/mesh.js';

const SIZES = { normals: 3, uvs: 2, colors: 4 };

/** Everything that `Mesh` promises, and that its arrays can be transferred without the file's. */
export function assertValidMesh(mesh, file) {
  const { positions, indices, offsets } = mesh;
  const counts = { vertex: positions.length / 3, face: faceCount(mesh), corner: indices.length };
  const assertArray = (name, array, Type) => {
    assert.equal(array.constructor, Type, name);
    assert.equal(array.byteLength, array.buffer.byteLength, `${name} own their buffer`);
    assert.notEqual(array.buffer, file?.buffer, `${name} are not the file`);
    // In a field, NaN is the file's own mark for a missing value.
    const allowed = name.startsWith('field') ? (value) => Math.abs(value) !== Infinity : Number.isFinite;
    assert.ok(array.every(allowed), `${name} are finite`);
  };

  assertArray('positions', positions, Float32Array);
  assertArray('indices', indices, Uint32Array);
  assert.ok(counts.vertex > 0 && Number.isInteger(counts.vertex) && Number.isInteger(counts.face));
  assert.ok(
    indices.every((vertex) => vertex < counts.vertex),
    'indices are in range',
  );
  assert.ok((mesh.origin ?? []).every(Number.isFinite), 'the origin is finite');
  if (offsets) {
    assertArray('offsets', offsets, Uint32Array);
    assert.deepEqual([offsets[0], offsets.at(-1)], [0, indices.length]);
    assert.ok(
      offsets.every((offset, face) => !face || offset >= offsets[face - 1] + 3),
      'faces have three corners',
    );
  }

  const attributes = [
    ...Object.entries(SIZES).map(([name, size]) => [name, mesh[name], size]),
    ...Object.entries(mesh.fields ?? {}).map(([name, field]) => [`field ${name}`, field, 1]),
  ];
  for (const [name, attribute, size] of attributes.filter(([, attribute]) => attribute)) {
    assertArray(name, attribute.data, name === 'colors' ? Uint8Array : Float32Array);
    assert.equal(attribute.data.length, size * counts[attribute.per], `${name} per ${attribute.per}`);
  }

  let end = 0;
  for (const part of mesh.parts ?? []) {
    assert.ok(part.firstFace >= end && part.faceCount > 0, 'parts are in order');
    end = part.firstFace + part.faceCount;
    assert.ok((part.color ?? []).every((channel) => channel >= 0 && channel <= 1));
    if (part.texture) assertArray('texture bytes', part.texture.bytes, Uint8Array);
  }
  assert.ok(end <= counts.face, 'parts are within the faces');
}
