import { faceVector } from './area-vector.js';
import { bounds } from './bounds.js';
import { findSet, joinSets } from './disjoint-sets.js';
import { NO_EDGE } from './edges.js';
import { faceCount, firstCorner } from './mesh.js';
import { sequence } from './sequence.js';
import type { Topology } from './topology.js';

/** The sets of faces that hang together by edges with two faces. Each takes its winding from its first face. */
export interface Shells {
  /** Edges whose two faces run along them in the same direction. */
  flippedEdges: number;
  ofFace: Uint32Array;
  /** Per face: 1 where it is wound against its shell. */
  against: Uint8Array;
  /** Per shell: how many faces it has, and how many of them are wound against it. */
  faces: Uint32Array;
  facesAgainst: Uint32Array;
  /** Per shell: 1 where it has two sides and each of its edges has two faces. */
  closed: Uint8Array;
  /** Per shell: its volume if all faces followed its winding; negative where that is inward. */
  volumes: Float64Array;
}

export function findShells(topology: Topology): Shells {
  const { joined, ofCorner, uses } = topology;
  const { positions, indices, offsets } = joined;
  const { sides, flippedEdges } = joinSides(topology);
  const ofFace = new Uint32Array(faceCount(joined));
  const against = new Uint8Array(ofFace.length);
  let count = 0;
  for (let face = 0; face < ofFace.length; face++) {
    const side = findSet(sides, 2 * face);
    ofFace[face] = side === 2 * face ? count++ : ofFace[side >> 1];
    against[face] = side & 1;
  }

  const faces = new Uint32Array(count);
  const facesAgainst = new Uint32Array(count);
  const closed = new Uint8Array(count).fill(1);
  const volumes = new Float64Array(count);
  const { min, size } = bounds(positions);
  const centre = min.map((low, axis) => low + size[axis] / 2);
  const vector = new Float64Array(3);
  for (let face = 0; face < ofFace.length; face++) {
    const shell = ofFace[face];
    const start = firstCorner(offsets, face);
    const end = firstCorner(offsets, face + 1);
    faces[shell]++;
    facesAgainst[shell] += against[face];
    if (findSet(sides, 2 * face) === findSet(sides, 2 * face + 1)) closed[shell] = 0;
    for (let corner = start; corner < end; corner++) {
      if (ofCorner[corner] !== NO_EDGE && uses[ofCorner[corner]] !== 2) closed[shell] = 0;
    }

    // The pyramid from the mesh's centre to the face.
    faceVector(positions, indices, start, end, vector);
    let volume = 0;
    for (let axis = 0; axis < 3; axis++)
      volume += vector[axis] * (positions[3 * indices[start] + axis] - centre[axis]);
    volumes[shell] += against[face] ? -volume / 6 : volume / 6;
  }
  return { flippedEdges, ofFace, against, faces, facesAgainst, closed, volumes };
}

/** Joins the sides of faces (2f is the front of f, 2f + 1 its back) that continue one another across an edge. */
function joinSides({ joined, pairs, ofCorner, uses }: Topology): {
  sides: Uint32Array;
  flippedEdges: number;
} {
  const { indices, offsets } = joined;
  const sides = sequence(2 * faceCount(joined));
  // Per edge, from its first face: the side from which that face runs from the lower vertex to the higher.
  const firstSide = new Int32Array(uses.length).fill(-1);
  let flippedEdges = 0;
  for (let face = 0, corner = 0; corner < indices.length; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const edge = ofCorner[corner];
      if (edge === NO_EDGE || uses[edge] !== 2) continue;
      const side = 2 * face + (indices[corner] === pairs[2 * edge] ? 0 : 1);
      const other = firstSide[edge];
      firstSide[edge] = side;
      if (other < 0) continue;
      joinSets(sides, side, other ^ 1);
      joinSets(sides, side ^ 1, other);
      if ((side & 1) === (other & 1)) flippedEdges++;
    }
  }
  return { sides, flippedEdges };
}
