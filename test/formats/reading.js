import assert from 'node:assert/strict';
import { MeshError, readMesh } from '../../src/formats/index.js';
import { triangulate } from '../../src/geometry/index.js';
import { assertValidMesh } from './valid-mesh.js';

/** 2 × 3 × 4, closed and wound outward. */
export const BOX = {
  positions: Float32Array.of(0, 0, 4, 2, 0, 4, 2, 3, 4, 0, 3, 4, 2, 0, 0, 0, 0, 0, 0, 3, 0, 2, 3, 0),
  indices: Uint32Array.of(1, 4, 7, 2, 0, 3, 6, 5, 3, 2, 7, 6, 0, 5, 4, 1, 4, 5, 6, 7, 0, 1, 2, 3),
  offsets: Uint32Array.of(0, 4, 8, 12, 16, 20, 24),
};
export const BOX_OF_TRIANGLES = triangulate(BOX);

export const toText = (bytes) => Buffer.from(bytes).toString();

/** Text and bytes, joined. */
export function join(...pieces) {
  return new Uint8Array(Buffer.concat(pieces.map((piece) => Buffer.from(piece))));
}

/** Reads text or bytes, with `files` beside them, into a mesh that is checked to be valid. */
export async function read(content, { files = {}, ...options } = {}) {
  const bytes = join(content);
  const open = async (path) => (Object.hasOwn(files, path) ? join(files[path]) : undefined);
  const mesh = await readMesh(bytes, { open, ...options });
  assertValidMesh(mesh, bytes);
  return mesh;
}

export async function assertRefused(content, code, message, options) {
  await assert.rejects(readMesh(join(content), options), (error) => {
    assert.ok(error instanceof MeshError);
    assert.match(error.message, message);
    assert.equal(error.code, code, error.message);
    return true;
  });
}

export function assertAttribute(attribute, per, values) {
  assert.equal(attribute.per, per);
  assert.equal(attribute.data.length, values.flat().length);
  values.flat().forEach((value, i) => {
    assert.ok(Math.abs(attribute.data[i] - value) < 1e-6, `item ${i} is ${attribute.data[i]}, not ${value}`);
  });
}

/** The coordinates of every corner in turn, which welding does not change. */
export function cornerCoordinates({ positions, indices, origin = [0, 0, 0] }) {
  return [...indices].flatMap((vertex) => origin.map((shift, axis) => positions[3 * vertex + axis] + shift));
}
