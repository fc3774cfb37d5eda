import { faceNormal } from './area-vector.js';
import { gather } from './attributes.js';
import { splitAtCreases } from './creases.js';
import { keepFlatsFlat } from './flats.js';
import { MeshError } from './mesh-error.js';
import { faceCount, firstCorner, type Mesh } from './mesh.js';
import { WEIGHTINGS, type Weighting } from './normal-sums.js';
import { smoothNormals } from './smooth.js';
import { renumber, samePositions } from './weld.js';

export type { Weighting };

export interface NormalOptions {
  /** Degrees between two faces above which their edge stays sharp. Default: 40. */
  crease?: number;
  /** Default: `angle`. */
  weighting?: Weighting;
}

export interface IndexedNormals {
  /** xyz. The first are one per vertex, zero where no corner uses them; those that creases add follow. */
  normals: Float32Array;
  /** Each corner's normal. It may be the mesh's own `indices`. */
  ofCorner: Uint32Array;
}

/** A unit normal per face, or (0,0,0) for one without area. */
export function faceNormals(mesh: Mesh): Float32Array {
  const { positions, indices, offsets } = mesh;
  const normals = new Float32Array(3 * faceCount(mesh));
  const normal = new Float64Array(3);
  for (let face = 0; 3 * face < normals.length; face++) {
    faceNormal(positions, indices, firstCorner(offsets, face), firstCorner(offsets, face + 1), normal);
    for (let axis = 0; axis < 3; axis++) normals[3 * face + axis] = normal[axis];
  }
  return normals;
}

/** A unit normal per vertex, from the faces that use that very vertex; (0,0,0) where none of them has area. */
export function vertexNormals(
  mesh: Mesh,
  { weighting = 'angle' }: Pick<NormalOptions, 'weighting'> = {},
): Float32Array {
  checkWeighting(weighting);
  return smoothNormals(mesh, weighting, mesh.indices, mesh.positions.length / 3);
}

/** A unit normal per corner: smooth across equal positions, and sharp where faces meet at more than `crease`. */
export function cornerNormals(mesh: Mesh, options?: NormalOptions): Float32Array {
  checkWeighting(options?.weighting);
  const { normals, ofCorner } = creasedNormals(mesh, options, false);
  return gather(normals, 3, ofCorner);
}

/**
 * The normals to shade with: `cornerNormals`, with each shared normal stored once. Under `angle` weighting, and
 * unless `keepFlats` is false, a flat area keeps its own normal up to the much smaller faces of a fillet.
 */
export function creasedNormals(
  mesh: Mesh,
  { crease = 40, weighting = 'angle' }: NormalOptions = {},
  keepFlats = weighting === 'angle',
): IndexedNormals {
  const same = samePositions(mesh.positions);
  const joined = same.some((first, vertex) => first !== vertex) ? renumber(mesh.indices, same) : mesh.indices;
  const planes = crease < 180 ? new Float32Array(4 * faceCount(mesh)) : undefined;
  let normals = smoothNormals(mesh, weighting, joined, same.length, planes);
  if (!planes) return { normals, ofCorner: joined };

  const { ofCorner, count } = splitAtCreases(mesh.offsets, joined, planes, normals, crease);
  if (count > same.length) normals = smoothNormals(mesh, weighting, ofCorner, count);
  if (keepFlats) keepFlatsFlat(normals, mesh.offsets, ofCorner, planes);
  return { normals, ofCorner };
}

function checkWeighting(weighting: Weighting = 'angle'): void {
  if (WEIGHTINGS.includes(weighting)) return;
  throw new MeshError('invalid', `weighting is "${weighting}", but must be one of ${WEIGHTINGS.join(', ')}`);
}
