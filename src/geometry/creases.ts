import { dot } from './area-vector.js';
import { findSet, joinSets } from './disjoint-sets.js';
import { firstCorner } from './mesh.js';

/** In radians: an angle that is exactly the crease stays smooth, however its coordinates were rounded. */
const ROUNDING = 1e-3;

/** Past this many faces at a vertex, only those that point a new way are compared with later ones. */
const CROWD = 16;

/** The cosine of 8°, which bounds how many ways there are, and so keeps the tip of a cone linear. */
const SAME_WAY = 0.99;

/**
 * Numbers the normals that the corners need, given the `smooth` one of each vertex and the `planes` of `addFaces`.
 * Faces at a vertex share a normal where steps of no more than `crease` degrees lead from one to the other. Going
 * by directions, not edges, carries the smoothing over slivers and T-junctions.
 */
export function splitAtCreases(
  offsets: Uint32Array | undefined,
  vertices: Uint32Array,
  planes: Float32Array,
  smooth: Float32Array,
  crease: number,
): { ofCorner: Uint32Array; count: number } {
  const angle = Math.min((crease * Math.PI) / 180 + ROUNDING, Math.PI);
  let count = smooth.length / 3;

  // Faces that all lie within half the crease of the mean lie within the crease of each other.
  const half = Math.cos(angle / 2);
  const suspect = new Uint8Array(count);
  for (let face = 0, corner = 0; corner < vertices.length; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      if (dot(planes, 4 * face, smooth, 3 * vertices[corner]) < half && planes[4 * face + 3])
        suspect[vertices[corner]] = 1;
    }
  }
  if (!suspect.includes(1)) return { ofCorner: vertices, count };

  // Each suspect's corners as a linked list of numbers plus one. `ofCorner` holds their planes until they are numbered.
  const ofCorner = vertices.slice();
  const head = new Uint32Array(count);
  const next = new Uint32Array(vertices.length);
  for (let face = 0, corner = 0; corner < vertices.length; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      if (!suspect[vertices[corner]] || !planes[4 * face + 3]) continue;
      ofCorner[corner] = 4 * face;
      next[corner] = head[vertices[corner]];
      head[vertices[corner]] = corner + 1;
    }
  }

  const limit = Math.cos(angle) - 2e-7;
  const groups = new Uint32Array(vertices.length);
  const star = new Uint32Array(vertices.length);
  const compared = new Uint32Array(vertices.length);
  for (let vertex = 0; vertex < head.length; vertex++) {
    let size = 0;
    let joins = 0;
    for (let link = head[vertex], kept = 0; link; link = next[link - 1], size++) {
      const plane = (star[size] = ofCorner[link - 1]);
      let isNewWay = true;
      groups[size] = size;
      for (let k = 0; k < kept; k++) {
        const cosine = dot(planes, plane, planes, star[compared[k]]);
        if (cosine >= limit && joinSets(groups, size, compared[k])) joins++;
        if (cosine > SAME_WAY) isNewWay = false;
      }
      if (isNewWay || size < CROWD) compared[kept++] = size;
    }

    // At a tip, such as a cone's, the mean is far from the faces, and each shades better with a normal of its own.
    // A group's first face comes before its others, and leaves its number in `star` for them.
    for (let link = head[vertex], k = 0; link; link = next[link - 1], k++) {
      const atTip = joins === size - 1 && dot(planes, star[k], smooth, 3 * vertex) < limit;
      const first = findSet(groups, k);
      star[k] = first < k ? star[first] : k ? count++ : vertex;
      ofCorner[link - 1] = atTip ? count++ : star[k];
    }
  }
  return { ofCorner, count };
}
