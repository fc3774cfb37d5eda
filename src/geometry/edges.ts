import { firstCorner, type Mesh } from './mesh.js';

/** Stands for the edge of a corner whose next corner is on the same vertex. */
export const NO_EDGE = 2 ** 32 - 1;

export interface EdgeTable {
  /** Two vertices per edge, the lower first. */
  pairs: Uint32Array;
  /** The edge from each corner to the next of its face, or `NO_EDGE`. */
  ofCorner: Uint32Array;
}

/** The polygons' own edges as vertex pairs, each once. A quad has no diagonal. */
export function edges(mesh: Mesh): Uint32Array {
  return numberEdges(mesh).pairs;
}

/** Files each corner under the lower vertex of its edge, so that equal edges meet without a hash or a sort. */
export function numberEdges({ positions, indices, offsets }: Mesh): EdgeTable {
  const vertexCount = positions.length / 3;
  // Linked lists of corner numbers plus one. Until its edge has a number, a corner notes the higher vertex.
  const head = new Uint32Array(vertexCount);
  const next = new Uint32Array(indices.length);
  const ofCorner = new Uint32Array(indices.length);
  for (let face = 0, corner = 0; corner < indices.length; face++) {
    for (const start = corner, end = firstCorner(offsets, face + 1); corner < end; corner++) {
      const from = indices[corner];
      const to = indices[corner + 1 < end ? corner + 1 : start];
      const low = from < to ? from : to;
      ofCorner[corner] = from === to ? NO_EDGE : from + to - low;
      if (from === to) continue;
      next[corner] = head[low];
      head[low] = corner + 1;
    }
  }

  const pairs = new Uint32Array(2 * indices.length);
  const latestEdgeTo = new Int32Array(vertexCount).fill(-1);
  let count = 0;
  for (let low = 0; low < vertexCount; low++) {
    for (let link = head[low], firstEdge = count; link; link = next[link - 1]) {
      const high = ofCorner[link - 1];
      if (latestEdgeTo[high] < firstEdge) {
        pairs[2 * count] = low;
        pairs[2 * count + 1] = high;
        latestEdgeTo[high] = count++;
      }
      ofCorner[link - 1] = latestEdgeTo[high];
    }
  }
  return { pairs: pairs.slice(0, 2 * count), ofCorner };
}
