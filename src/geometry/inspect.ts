import { dot, faceVector } from './area-vector.js';
import { findCavities } from './cavities.js';
import { joinSets } from './disjoint-sets.js';
import { faceCount, firstCorner, type Mesh } from './mesh.js';
import { sequence } from './sequence.js';
import { findShells, type Shells } from './shells.js';
import { edgesUsed, placesOf, topology, type Topology } from './topology.js';

export interface Inspection {
  /** Distinct positions that faces use; in a point cloud, all distinct positions. */
  vertices: number;
  edges: number;
  /** Edges with one face. */
  boundaryEdges: number;
  /** Edges with three or more faces. */
  nonManifoldEdges: number;
  /** Edges between two faces that are wound in opposite ways. */
  flippedEdges: number;
  /** Faces without area. */
  degenerateFaces: number;
  /** Loops of boundary edges. */
  holes: number;
  /** Pieces that share no vertex. */
  components: number;
  /** There are faces, and every edge has two. */
  watertight: boolean;
  /** A closed part has all of its faces turned inward. A cavity is no such part. */
  insideOut: boolean;
  /** Never negative; null unless the surface is watertight and consistently wound. */
  volume: number | null;
}

export interface Problems {
  inspection: Inspection;
  /** Pairs of the mesh's own vertices. */
  boundary: Uint32Array;
  nonManifold: Uint32Array;
  /** On a closed surface the faces that look into the solid; on an open one, those wound against the majority. */
  flippedFaces: Uint32Array;
}

/** A face no higher than this share of its length is a line, to single precision. */
const FLAT = 1e-7;

/** Counts a mesh's faults, with equal positions as one vertex and gaps under a millionth of its diagonal closed. */
export function inspect(mesh: Mesh): Inspection {
  return findProblems(mesh).inspection;
}

/** `inspect`, and where the faults lie. */
export function findProblems(mesh: Mesh): Problems {
  const surface = topology(mesh);
  const boundary = edgesUsed(surface, 1);
  const nonManifold = edgesUsed(surface, 3);
  const shells = findShells(surface);
  const { flippedFaces, insideOut, volume } = judgeWinding(surface.joined, shells);
  const { vertices, edges, components } = countPieces(surface);
  const watertight = edges > 0 && !boundary.length && !nonManifold.length;
  const inspection = {
    vertices,
    edges,
    boundaryEdges: boundary.length / 2,
    nonManifoldEdges: nonManifold.length / 2,
    flippedEdges: shells.flippedEdges,
    degenerateFaces: countDegenerate(surface.joined),
    holes: countLoops(boundary, surface.same.length),
    components,
    watertight,
    insideOut,
    volume: watertight && !shells.flippedEdges ? volume : null,
  };
  return { inspection, boundary, nonManifold, flippedFaces };
}

function judgeWinding(mesh: Mesh, shells: Shells) {
  const { ofFace, against, faces, facesAgainst, closed, volumes } = shells;
  const cavities = findCavities(mesh, shells);
  // Per shell: 1 where the faces that follow its winding are the wrong ones.
  const backward = new Uint8Array(faces.length);
  let insideOut = false;
  let volume = 0;
  for (let shell = 0; shell < faces.length; shell++) {
    const solid = cavities[shell] ? -volumes[shell] : volumes[shell];
    backward[shell] = +(closed[shell] ? solid < 0 : 2 * facesAgainst[shell] > faces[shell]);
    insideOut ||= backward[shell] > 0 && !facesAgainst[shell];
    volume += cavities[shell] ? -Math.abs(solid) : Math.abs(solid);
  }
  const flipped = against.map((isAgainst, face) => isAgainst ^ backward[ofFace[face]]);
  return { flippedFaces: placesOf(flipped, 1), insideOut, volume: Math.abs(volume) };
}

function countPieces({ joined, same, pairs, uses }: Topology) {
  const pieces = sequence(same.length);
  const used = new Uint8Array(same.length);
  let edges = 0;
  let joins = 0;
  for (let edge = 0; edge < uses.length; edge++) {
    if (!uses[edge]) continue;
    edges++;
    used[pairs[2 * edge]] = used[pairs[2 * edge + 1]] = 1;
    if (joinSets(pieces, pairs[2 * edge], pairs[2 * edge + 1])) joins++;
  }
  if (!joined.indices.length) for (const vertex of same) used[vertex] = 1;
  const vertices = placesOf(used, 1).length;
  return { vertices, edges, components: edges && vertices - joins };
}

/** Each edge that joins two vertices which are connected already closes a loop. */
function countLoops(pairs: Uint32Array, vertexCount: number): number {
  const chains = sequence(vertexCount);
  let loops = 0;
  for (let at = 0; at < pairs.length; at += 2) if (!joinSets(chains, pairs[at], pairs[at + 1])) loops++;
  return loops;
}

function countDegenerate(mesh: Mesh): number {
  const { positions, indices, offsets } = mesh;
  const vector = new Float64Array(3);
  let count = 0;
  for (let face = 0, faces = faceCount(mesh); face < faces; face++) {
    const start = firstCorner(offsets, face);
    const end = firstCorner(offsets, face + 1);
    let squaredLength = 0;
    for (let corner = start + 1; corner < end; corner++) {
      for (let k = 0; k < 3; k++)
        vector[k] = positions[3 * indices[corner] + k] - positions[3 * indices[start] + k];
      squaredLength = Math.max(squaredLength, dot(vector, 0, vector, 0));
    }
    faceVector(positions, indices, start, end, vector);
    if (Math.sqrt(dot(vector, 0, vector, 0)) <= FLAT * squaredLength) count++;
  }
  return count;
}
