import { faceCount, firstCorner, type Attribute, type Mesh } from '../geometry/mesh.js';

/** A quantity that GPU vertices carry, as items of one or two 32-bit words. */
export interface Channel {
  words: Int32Array;
  size: number;
  /** Each corner's item. Absent where the items are the corners. */
  ofCorner?: Uint32Array;
}

export function toChannel(mesh: Mesh, { per, data }: Attribute<ArrayBufferView>, size: number): Channel {
  const { buffer, byteOffset } = data.byteOffset % 4 ? (data as Uint8Array).slice() : data;
  const words = new Int32Array(buffer, byteOffset, data.byteLength / 4);
  return {
    words,
    size,
    ofCorner: per === 'vertex' ? mesh.indices : per === 'face' ? cornerFaces(mesh) : undefined,
  };
}

function cornerFaces(mesh: Mesh): Uint32Array {
  const faces = new Uint32Array(mesh.indices.length);
  for (let face = 0, corner = 0, count = faceCount(mesh); face < count; face++) {
    for (const end = firstCorner(mesh.offsets, face + 1); corner < end; corner++) faces[corner] = face;
  }
  return faces;
}

/** GPU vertices. The mesh's own keep their numbers, and copies follow them. */
export interface Split {
  /** Each corner's GPU vertex. */
  ofCorner: Uint32Array;
  /** For each GPU vertex, a corner that uses it, or -1. */
  samples: Int32Array;
}

/** Copies each vertex as often as its corners differ in any channel. */
export function splitVertices(mesh: Mesh, channels: Channel[]): Split {
  const samples = new Int32Array(mesh.positions.length / 3).fill(-1);
  const { indices } = mesh;
  for (let corner = indices.length; corner--;) samples[indices[corner]] = corner;
  return channels
    .filter((channel) => channel.ofCorner !== indices)
    .reduce(refine, { ofCorner: indices, samples });
}

function refine(split: Split, { words, size, ofCorner: items }: Channel): Split {
  const { ofCorner: before, samples: kept } = split;
  const last = size - 1;
  const start = (corner: number) => (items ? items[corner] : corner) * size;
  const agree = (a: number, b: number) => words[a] === words[b] && words[a + last] === words[b + last];

  const strays = new Uint32Array(before.length);
  let strayCount = 0;
  for (let corner = 0; corner < before.length; corner++) {
    if (!agree(start(corner), start(kept[before[corner]]))) strays[strayCount++] = corner;
  }
  if (!strayCount) return split;

  // Hashed, not chained by vertex: the tip of a flat-shaded cone has a copy for every face.
  const shift = Math.clz32(strayCount) - 1;
  const table = new Int32Array(2 ** (32 - shift));
  const ofCorner = before.slice();
  const samples = new Int32Array(kept.length + strayCount);
  samples.set(kept);
  let count = kept.length;
  for (let i = 0; i < strayCount; i++) {
    const corner = strays[i];
    const vertex = before[corner];
    const at = start(corner);
    const mixed = Math.imul(Math.imul(vertex, 0x85ebca6b) ^ words[at], 0xc2b2ae35) + words[at + last];
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> shift;
    let copy: number;
    while ((copy = table[slot]) && !(before[samples[copy]] === vertex && agree(at, start(samples[copy])))) {
      slot = (slot + 1) & (table.length - 1);
    }
    if (!copy) samples[(copy = table[slot] = count++)] = corner;
    ofCorner[corner] = copy;
  }
  return { ofCorner, samples: samples.subarray(0, count) };
}
