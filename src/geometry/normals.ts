import { dot, faceVector, triangleVector } from './area-vector.js';
import { gather } from './attributes.js';
import { splitAtCreases } from './creases.js';
import { faceCount, firstCorner, type Mesh } from './mesh.js';
import { renumber, samePositions } from './weld.js';

/** How much a face counts in the normal of a vertex: by its angle there, by its area, or each the same. */
export type Weighting = 'angle' | 'area' | 'uniform';

export interface NormalOptions {
  /** Degrees between two faces above which their edge stays sharp. Default: 40. */
  crease?: number;
  /** Default: `angle`. */
  weighting?: Weighting;
}

export interface IndexedNormals {
  /** xyz. The first are one per vertex; those that creases add follow. */
  normals: Float32Array;
  /** Each corner's normal. It may be the mesh's own `indices`. */
  ofCorner: Uint32Array;
}

/** A unit normal per face, or (0,0,0) for one without area. */
export function faceNormals(mesh: Mesh): Float32Array {
  return weighFaces(mesh, 'uniform').normals;
}

/** A unit normal per vertex, from the faces that use that very vertex; (0,0,0) where none of them has area. */
export function vertexNormals(
  mesh: Mesh,
  { weighting = 'angle' }: Pick<NormalOptions, 'weighting'> = {},
): Float32Array {
  return average(mesh, weighFaces(mesh, weighting), mesh.indices, mesh.positions.length / 3);
}

/** A unit normal per corner: smooth across equal positions, and sharp where faces meet at more than `crease`. */
export function cornerNormals(mesh: Mesh, options?: NormalOptions): Float32Array {
  const { normals, ofCorner } = creasedNormals(mesh, options);
  return gather(normals, 3, ofCorner);
}

/** `cornerNormals`, with each shared normal stored once. */
export function creasedNormals(
  mesh: Mesh,
  { crease = 40, weighting = 'angle' }: NormalOptions = {},
): IndexedNormals {
  const same = samePositions(mesh.positions);
  const faces = weighFaces(mesh, weighting);
  const ofCorner = renumber(mesh.indices, same);
  const count = crease < 180 ? splitAtCreases(mesh, faces.normals, ofCorner, crease) : same.length;
  return { normals: average(mesh, faces, ofCorner, count), ofCorner };
}

function weighFaces(mesh: Mesh, weighting: Weighting) {
  const { positions, indices, offsets } = mesh;
  const normals = new Float32Array(3 * faceCount(mesh));
  const weights = new Float32Array(indices.length);
  const n = new Float64Array(3);
  const turn = new Float64Array(3);
  for (let face = 0; 3 * face < normals.length; face++) {
    const start = firstCorner(offsets, face);
    const end = firstCorner(offsets, face + 1);
    faceVector(positions, indices, start, end, n);
    const area = Math.sqrt(dot(n, 0, n, 0));
    if (!area) continue;
    for (let k = 0; k < 3; k++) normals[3 * face + k] = n[k] / area;
    for (let c = start; c < end; c++) {
      const a = indices[c],
        b = indices[c + 1 < end ? c + 1 : start],
        p = indices[c > start ? c - 1 : end - 1];
      triangleVector(positions, a, b, p, turn);
      let d = 0;
      for (let k = 0; k < 3; k++)
        d += (positions[3 * b + k] - positions[3 * a + k]) * (positions[3 * p + k] - positions[3 * a + k]);
      weights[c] =
        weighting === 'angle'
          ? Math.atan2(Math.sqrt(dot(turn, 0, turn, 0)), d)
          : weighting === 'area'
            ? area
            : 1;
    }
  }
  return { normals, weights };
}

function average(mesh: Mesh, faces: ReturnType<typeof weighFaces>, ofCorner: Uint32Array, count: number) {
  const sums = new Float64Array(3 * count);
  for (let face = 0, c = 0; c < ofCorner.length; face++) {
    for (const end = firstCorner(mesh.offsets, face + 1); c < end; c++) {
      for (let k = 0; k < 3; k++) sums[3 * ofCorner[c] + k] += faces.weights[c] * faces.normals[3 * face + k];
    }
  }
  const normals = new Float32Array(3 * count);
  for (let at = 0; at < sums.length; at += 3) {
    const length = Math.sqrt(dot(sums, at, sums, at)) || 1;
    for (let k = 0; k < 3; k++) normals[at + k] = sums[at + k] / length;
  }
  return normals;
}
