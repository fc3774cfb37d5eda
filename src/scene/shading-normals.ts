import type { Attribute, Mesh } from '../geometry/mesh.js';
import { creasedNormals, faceNormals, type Weighting } from '../geometry/normals.js';
import { toChannel, type Channel } from './split.js';

export interface NormalOptions {
  normals: 'auto' | 'smooth' | 'flat';
  crease: number;
  weighting: Weighting;
}

/** The normals that light the mesh, packed. A point cloud has its own or none. */
export function shadingNormals(
  mesh: Mesh,
  { normals, crease, weighting }: NormalOptions,
): Channel | undefined {
  const channel = ({ per, data }: Attribute) => toChannel(mesh, { per, data: pack(data) }, 1);
  if (!mesh.indices.length) return mesh.normals && channel(mesh.normals);
  if (normals === 'flat') return channel({ per: 'face', data: faceNormals(mesh) });

  const own = normals === 'auto' && mesh.normals && channel(mesh.normals);
  if (own && !own.words.includes(0)) return own;
  const computed = creasedNormals(mesh, { crease: normals === 'smooth' ? 180 : crease, weighting });
  const words = pack(computed.normals);
  if (!own) return { words, size: 1, ofCorner: computed.ofCorner };

  const merged = new Int32Array(mesh.indices.length);
  for (let corner = 0; corner < merged.length; corner++) {
    merged[corner] = own.words[own.ofCorner?.[corner] ?? corner] || words[computed.ofCorner[corner]];
  }
  return { words: merged, size: 1 };
}

/** Each normal made unit and packed as WebGL's INT_2_10_10_10_REV. One without length becomes 0. */
function pack(normals: Float32Array): Int32Array {
  const words = new Int32Array(normals.length / 3);
  for (let i = 0; i < words.length; i++) {
    const x = normals[3 * i];
    const y = normals[3 * i + 1];
    const z = normals[3 * i + 2];
    const scale = 511 / Math.sqrt(x * x + y * y + z * z);
    // Adding 1024.5 rounds, and the mask leaves a two's complement.
    words[i] =
      ((x * scale + 1024.5) & 1023) |
      (((y * scale + 1024.5) & 1023) << 10) |
      (((z * scale + 1024.5) & 1023) << 20);
  }
  return words;
}

/** One component of a packed normal. */
export function unpackNormal(word: number, axis: number): number {
  return ((word << (22 - 10 * axis)) >> 22) / 511;
}
