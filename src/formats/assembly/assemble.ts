import { vec3 } from 'gl-matrix';
import { MeshError } from '../../geometry/mesh-error.js';
import type { Mesh, Part, Point } from '../../geometry/mesh.js';
import { Extent } from '../positions.js';
import { place } from './place.js';
import { checkSize, walk, type Group, type Leaf, type Piece } from './tree.js';

/** Parts are objects, and tens of millions of them would end the page rather than throw. */
const MOST_PARTS = 1e6;
const LOADS_AT_ONCE = 32;
const SAMPLES = 64;

/** Decodes each leaf of a tree once, and places all their instances in one mesh. */
export async function assemble(root: Group): Promise<Mesh> {
  const pieces = await loadPieces(root);
  const mesh = allocate(root, pieces);
  const parts: Part[] = [];
  let vertex = 0;
  let corner = 0;
  walk(root, (leaf, matrix) => {
    const piece = pieces.get(leaf)!;
    place(mesh, piece, matrix, vertex, corner);
    for (const part of piece.parts) addPart(parts, part, corner / 3 + part.firstFace);
    vertex += piece.positions.length / 3;
    corner += piece.indices.length;
  });
  if (parts.length > 0) mesh.parts = parts;
  return mesh;
}

/** Several at a time, so that side files download together, but not thousands, which would hoard memory. */
async function loadPieces(root: Group): Promise<Map<Leaf, Piece>> {
  const leaves = new Set<Leaf>();
  walk(root, (leaf) => leaves.add(leaf));
  const waiting = leaves.values();
  const pieces = new Map<Leaf, Piece>();
  const loadWaiting = async () => {
    for (const leaf of waiting) pieces.set(leaf, await leaf.load());
  };
  await Promise.all(Array.from({ length: Math.min(LOADS_AT_ONCE, leaves.size) }, loadWaiting));
  return pieces;
}

/** A mesh of zeros, with room for every instance and for each attribute that any piece has. */
function allocate(root: Group, pieces: Map<Leaf, Piece>): Mesh {
  const count = { vertex: 0, face: 0, corner: 0 };
  walk(root, (leaf) => {
    const { positions, indices } = pieces.get(leaf)!;
    count.vertex += positions.length / 3;
    count.corner += indices.length;
  });
  if (count.vertex === 0)
    throw new MeshError('empty', 'the model is empty: it places no triangles or points');
  checkSize({ vertices: count.vertex, triangles: count.corner / 3 });

  const mesh: Mesh = {
    positions: new Float32Array(3 * count.vertex),
    indices: new Uint32Array(count.corner),
  };
  const origin = originOf(root, pieces);
  if (origin) mesh.origin = origin;
  for (const { normals, uvs, colors } of pieces.values()) {
    if (normals) mesh.normals ??= { per: 'vertex', data: new Float32Array(3 * count.vertex) };
    if (uvs) mesh.uvs ??= { per: uvs.per, data: new Float32Array(2 * count[uvs.per]) };
    if (colors) mesh.colors ??= { per: colors.per, data: new Uint8Array(4 * count[colors.per]) };
  }
  return mesh;
}

/** Judges the model's extent from a few vertices of each instance, which spares a pass over them all. */
function originOf(root: Group, pieces: Map<Leaf, Piece>): Point | undefined {
  const extent = new Extent();
  const point: Point = [0, 0, 0];
  walk(root, (leaf, matrix) => {
    const { positions } = pieces.get(leaf)!;
    const step = 3 * Math.ceil(positions.length / 3 / SAMPLES);
    for (let i = 0; i < positions.length; i += step) {
      vec3.transformMat4(point, vec3.set(point, positions[i], positions[i + 1], positions[i + 2]), matrix);
      for (let axis = 0; axis < 3; axis++) extent.include(axis, point[axis]);
    }
  });
  return extent.origin();
}

/** Appends a piece's part, or lengthens the last part where this one continues it. */
function addPart(parts: Part[], part: Part, firstFace: number) {
  const last = parts.at(-1);
  if (
    last &&
    last.firstFace + last.faceCount === firstFace &&
    last.name === part.name &&
    last.color === part.color &&
    last.texture === part.texture &&
    last.alpha === part.alpha
  ) {
    last.faceCount += part.faceCount;
  } else if (parts.push({ ...part, firstFace }) > MOST_PARTS) {
    throw new MeshError('limit', `the model is over the limit of ${MOST_PARTS.toLocaleString('en')} parts`);
  }
}
