import fc from 'fast-check';
import { MeshError } from '../../../src/geometry/mesh-error.js';

/** FUZZ_RUNS sets the cases of each property. */
export const check = (...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: 20240607, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });

/** Triangles on up to 12 vertices. A sum with 0 turns −0, which neither format need keep, into 0. */
export const triangles = fc.integer({ min: 1, max: 12 }).chain((count) => {
  const coordinate = fc.float({ min: -1000, max: 1000, noNaN: true }).map((value) => value + 0);
  const vertex = fc.nat(count - 1);
  return fc.record({
    positions: fc.array(coordinate, { minLength: 3 * count, maxLength: 3 * count }),
    indices: fc.array(fc.tuple(vertex, vertex, vertex), { minLength: 1 }).map((faces) => faces.flat()),
  });
});

/** One to three places in a list of any length, each with a value to put there. */
export const edits = (value) =>
  fc.array(fc.tuple(fc.noBias(fc.nat(2 ** 30)), value), { minLength: 1, maxLength: 3 });

/** One of the files, cut short or with bytes changed, added or removed. */
export function damagedBytes(files) {
  const kind = fc.constantFrom('change', 'change', 'change', 'insert', 'remove', 'cut');
  return fc.tuple(fc.constantFrom(...files), kind, edits(fc.nat(255))).map(([file, kind, changes]) => {
    let bytes = [...file];
    for (const [place, byte] of changes) {
      const at = place % Math.max(bytes.length, 1);
      if (kind === 'cut') bytes = bytes.slice(0, at);
      else bytes.splice(at, kind === 'insert' ? 0 : 1, ...(kind === 'remove' ? [] : [byte]));
    }
    return new Uint8Array(bytes);
  });
}

/** Passes for a `MeshError`, and for a mesh, which `read` has checked. */
export async function meshOrRefusal(reading) {
  await reading.catch((error) => {
    if (!(error instanceof MeshError)) throw error;
  });
}

/** A mesh's positions with its origin added in. */
export const absolute = ({ positions, origin = [0, 0, 0] }) =>
  [...positions].map((v, i) => v + origin[i % 3]);
