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
  const angle = Math.min((Math.max(crease, 0) * Math.PI) / 180 + ROUNDING, Math.PI);
  let count = smooth.length / 3;
  // Faces that all lie within half the crease of the mean lie within the crease of each other.
  const suspect = findBends(offsets, vertices, planes, smooth, Math.cos(angle / 2));
  if (!suspect.includes(1)) return { ofCorner: vertices, count };

  // Each suspect's corners as a linked list of numbers plus one. `ofCorner` holds their planes meanwhile.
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
  const [star, groups, compared] = [0, 1, 2].map(() => new Uint32Array(vertices.length));
  for (let vertex = 0; vertex < head.length; vertex++) {
    let size = 0;
    for (let link = head[vertex]; link; link = next[link - 1]) star[size++] = ofCorner[link - 1];
    const isOneGroup = groupFaces(planes, star, size, limit, groups, compared) === 1;

    for (let link = head[vertex], k = 0; link; link = next[link - 1], k++) {
      // At a tip, such as a cone's, the mean is far from the faces, and each shades better with its own normal.
      const atTip = isOneGroup && dot(planes, star[k], smooth, 3 * vertex) < limit;
      // A group's first face leaves its number in `star` for the others. The first group keeps the vertex's.
      const first = findSet(groups, k);
      star[k] = first < k ? star[first] : k ? count++ : vertex;
      ofCorner[link - 1] = atTip ? count++ : star[k];
    }
  }
  return { ofCorner, count };
}

/** Per vertex: 1 where the cosine between its smooth normal and one of its faces is below `limit`. */
function findBends(
  offsets: Uint32Array | undefined,
  vertices: Uint32Array,
  planes: Float32Array,
  smooth: Float32Array,
  limit: number,
): Uint8Array {
  const bent = new Uint8Array(smooth.length / 3);
  for (let face = 0, corner = 0; corner < vertices.length; face++) {
    for (const end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const vertex = vertices[corner];
      if (dot(planes, 4 * face, smooth, 3 * vertex) < limit && planes[4 * face + 3]) bent[vertex] = 1;
    }
  }
  return bent;
}

/** Sorts the first `size` planes of `star` into the sets of `groups`, and counts those. `compared` is scratch space. */
function groupFaces(
  planes: Float32Array,
  star: Uint32Array,
  size: number,
  limit: number,
  groups: Uint32Array,
  compared: Uint32Array,
): number {
  let count = size;
  for (let face = 0, kept = 0; face < size; face++) {
    let isNewWay = true;
    groups[face] = face;
    for (let k = 0; k < kept; k++) {
      const cosine = dot(planes, star[face], planes, star[compared[k]]);
      if (cosine >= limit && joinSets(groups, face, compared[k])) count--;
      if (cosine > SAME_WAY) isNewWay = false;
    }
    if (isNewWay || face < CROWD) compared[kept++] = face;
  }
  return count;
}
