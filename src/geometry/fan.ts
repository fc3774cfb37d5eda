import { dot, faceVector, triangleVector } from './area-vector.js';
import { triangleCount, type Mesh } from './mesh.js';

export interface Fan {
  /**
   * Three corners (places in `indices`) per triangle; undefined where the mesh has no `offsets`.
   * Face f owns n − 2 triangles, from triangle `offsets[f] − 2f` on.
   */
  corners: Uint32Array | undefined;
  /** The concave faces of five or more corners, which a fan covers wrongly until `sweepConcave` has run. */
  concave: number[];
}

/** Cuts each polygon into a fan from its first corner, or a concave quad along the diagonal that lies inside it. */
export function fanFaces(mesh: Mesh): Fan {
  const { positions, indices, offsets } = mesh;
  const concave: number[] = [];
  if (!offsets) return { corners: undefined, concave };

  const corners = new Uint32Array(3 * triangleCount(mesh));
  const normal = new Float64Array(3);
  const turn = new Float64Array(3);
  for (let face = 0, at = 0; face < offsets.length - 1; face++) {
    const start = offsets[face];
    const end = offsets[face + 1];
    let apex = start;
    if (end - start > 3) {
      faceVector(positions, indices, start, end, normal);
      // A fan is right where all of its triangles face the way that the polygon does.
      let folded = false;
      for (let corner = start + 2; corner < end && !folded; corner++) {
        triangleVector(positions, indices[start], indices[corner - 1], indices[corner], turn);
        folded = dot(turn, 0, normal, 0) < 0;
      }
      if (folded && end - start > 4) concave.push(face);
      else if (folded) apex++;
    }
    for (let corner = apex + 2; corner < apex + end - start; corner++) {
      corners[at++] = apex;
      corners[at++] = corner - 1;
      corners[at++] = corner < end ? corner : start;
    }
  }
  return { corners, concave };
}
