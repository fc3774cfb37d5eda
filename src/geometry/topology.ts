import { NO_EDGE, numberEdges, type EdgeTable } from './edges.js';
import { closeGaps } from './gaps.js';
import { firstCorner, type Mesh } from './mesh.js';
import { renumber, samePositions } from './weld.js';

/** How the faces of a mesh meet, with equal positions as one vertex and tiny gaps closed. */
export interface Topology extends EdgeTable {
  /** The mesh with each corner on the vertex that stands for its own. */
  joined: Mesh;
  /** For each vertex, the one that stands for it. */
  same: Uint32Array;
  /** How many faces each edge has, up to 3. A face that has shrunk to a line or a point has no edges. */
  uses: Uint8Array;
}

export function topology(mesh: Mesh): Topology {
  const exact = connect(mesh, samePositions(mesh.positions));
  const onBoundary = new Uint8Array(exact.same.length);
  for (const vertex of edgesUsed(exact, 1)) onBoundary[vertex] = 1;
  const closed = closeGaps(mesh.positions, placesOf(onBoundary, 1));
  return closed ? connect(mesh, renumber(exact.same, closed)) : exact;
}

/** The vertex pairs of the edges with this many faces; 3 stands for any more than two. */
export function edgesUsed({ pairs, uses }: Topology, faces: 1 | 3): Uint32Array {
  const found = placesOf(uses, faces);
  return new Uint32Array(2 * found.length).map((_, at) => pairs[2 * found[at >> 1] + (at & 1)]);
}

/** Where `value` stands in `flags`. */
export function placesOf(flags: Uint8Array, value: number): Uint32Array {
  const places = new Uint32Array(flags.length);
  let count = 0;
  for (let at = 0; at < flags.length; at++) if (flags[at] === value) places[count++] = at;
  return places.slice(0, count);
}

function connect({ positions, indices, offsets }: Mesh, same: Uint32Array): Topology {
  const joined = { positions, indices: renumber(indices, same), offsets };
  const { pairs, ofCorner } = numberEdges(joined);
  const uses = new Uint8Array(pairs.length / 2);
  for (let face = 0, start = 0; start < indices.length; face++) {
    const end = firstCorner(offsets, face + 1);
    let sides = 0;
    for (let corner = start; corner < end; corner++) if (ofCorner[corner] !== NO_EDGE) sides++;
    for (; start < end; start++) {
      const edge = ofCorner[start];
      if (sides < 3) ofCorner[start] = NO_EDGE;
      else if (edge !== NO_EDGE && uses[edge] < 3) uses[edge]++;
    }
  }
  return { joined, same, pairs, ofCorner, uses };
}
