import { faceVector } from './area-vector.js';
import { findSet, joinSets } from './disjoint-sets.js';
import { NO_EDGE, numberEdges } from './edges.js';
import { faceCount, firstCorner, type Mesh } from './mesh.js';
import { renumber, samePositions } from './weld.js';

/**
 * Whether a mesh consists of closed shells that all face outward, so that from outside no back face can be seen.
 * It asks less than `inspect`, in a fraction of the time: a cavity or the smallest gap makes it false.
 */
export function isSolid(mesh: Mesh): boolean {
  const { positions, indices, offsets } = mesh;
  const shells = shellsOf(
    isBalanced(mesh) ? mesh : { ...mesh, indices: renumber(indices, samePositions(positions)) },
  );
  if (!shells) return false;

  // Six times each shell's volume, as pyramids from one of its own vertices.
  const volumes = new Float64Array(shells.length);
  const vector = new Float64Array(3);
  for (let face = 0; face < shells.length; face++) {
    const shell = findSet(shells, face);
    const start = firstCorner(offsets, face);
    const at = 3 * indices[start];
    const apex = 3 * indices[firstCorner(offsets, shell)];
    faceVector(positions, indices, start, firstCorner(offsets, face + 1), vector);
    for (let axis = 0; axis < 3; axis++)
      volumes[shell] += vector[axis] * (positions[at + axis] - positions[apex + axis]);
  }
  for (let face = 0; face < shells.length; face++)
    if (shells[face] === face && !(volumes[face] > 0)) return false;
  return true;
}

/** A quick sign that each edge is run along as often one way as the other, and so that welding would add nothing. */
function isBalanced({ indices, offsets }: Mesh): boolean {
  let sum = 0;
  for (let face = 0, corner = 0; corner < indices.length; face++) {
    for (
      let end = firstCorner(offsets, face + 1), from = indices[end - 1];
      corner < end;
      from = indices[corner++]
    ) {
      sum = (sum + Math.imul(Math.imul(from, indices[corner]) | 1, from - indices[corner])) | 0;
    }
  }
  return !sum;
}

/** The sets of faces that hang together, unless some edge is not run along exactly once each way. */
function shellsOf(mesh: Mesh): Uint32Array | undefined {
  const { indices, offsets } = mesh;
  const { pairs, ofCorner } = numberEdges(mesh);
  const shells = new Uint32Array(faceCount(mesh));
  // Per edge: its first face, and a bit for each way that it has been run along.
  const firstFace = new Uint32Array(pairs.length / 2);
  const ways = new Uint8Array(firstFace.length);
  for (let face = 0, corner = 0; face < shells.length; face++) {
    shells[face] = face;
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const edge = ofCorner[corner];
      if (edge === NO_EDGE) continue;
      const way = indices[corner] === pairs[2 * edge] ? 1 : 2;
      if (ways[edge] & way) return undefined;
      if (ways[edge]) joinSets(shells, face, firstFace[edge]);
      firstFace[edge] = face;
      ways[edge] |= way;
    }
  }
  return ways.includes(1) || ways.includes(2) ? undefined : shells;
}
