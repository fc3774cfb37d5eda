import assert from 'node:assert/strict';
import { MeshError } from '../../../src/geometry/mesh-error.js';

export const TRIANGLE = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], indices: [0, 1, 2] };

/** Legs of 2, 3 and 4 along the axes, so its volume is 2 × 3 × 4 / 6 = 4. */
export const TETRAHEDRON = {
  positions: [0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4],
  indices: [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
};

/** By the divergence theorem: negative where faces wind inward. */
export function signedVolume({ positions, indices }) {
  let volume = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => positions.subarray(3 * indices[i + k]));
    for (const [x, y, z] of [
      [0, 1, 2],
      [1, 2, 0],
      [2, 0, 1],
    ])
      volume += (a[x] * (b[y] * c[z] - b[z] * c[y])) / 6;
  }
  return volume;
}

export function assertClose(actual, expected, tolerance = 1e-6) {
  const [found, wanted] = [actual, expected].map((value) =>
    value.length === undefined ? [value] : [...value],
  );
  const isClose =
    found.length === wanted.length && found.every((v, i) => Math.abs(v - wanted[i]) <= tolerance);
  assert.ok(isClose, `${found} should be ${wanted}`);
}

export function assertRefused(reading, code, pattern) {
  return assert.rejects(reading, (error) => {
    assert.ok(error instanceof MeshError, error.stack);
    assert.match(error.message, pattern);
    assert.equal(error.code, code);
    return true;
  });
}
