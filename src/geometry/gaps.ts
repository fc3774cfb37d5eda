import { bounds } from './bounds.js';
import { sequence } from './sequence.js';
import { VertexTable } from './vertex-table.js';

/** The widest gap that counts as closed, as a share of the mesh's diagonal. */
const GAP = 1e-6;

/** In gaps. Most vertices then have one cell to search, and a cell holds a bounded number of kept ones. */
const CELL = 8;

/** For each vertex, the one that stands for it once the gaps between `candidates` are closed; undefined if none is. */
export function closeGaps(positions: Float32Array, candidates: Uint32Array): Uint32Array | undefined {
  if (!candidates.length) return undefined;
  const { min, size } = bounds(positions);
  const gap = GAP * Math.hypot(...size);
  // The half keeps a flat side of the mesh off the border of a cell.
  const cellOf = (vertex: number, axis: number, shift: number) =>
    Math.floor(((positions[3 * vertex + axis] - min[axis]) / gap + shift) / CELL + 0.5);
  const isNear = (a: number, b: number) =>
    (positions[3 * a] - positions[3 * b]) ** 2 +
      (positions[3 * a + 1] - positions[3 * b + 1]) ** 2 +
      (positions[3 * a + 2] - positions[3 * b + 2]) ** 2 <=
    gap * gap;

  // Each cell has a linked list of the vertices kept in it, as numbers plus one.
  const cells = new VertexTable(candidates.length);
  const head = new Uint32Array(8 * candidates.length);
  const next = new Uint32Array(positions.length / 3);
  const keptNear = (vertex: number) => {
    for (let x = cellOf(vertex, 0, -1); x <= cellOf(vertex, 0, 1); x++) {
      for (let y = cellOf(vertex, 1, -1); y <= cellOf(vertex, 1, 1); y++) {
        for (let z = cellOf(vertex, 2, -1); z <= cellOf(vertex, 2, 1); z++) {
          for (let link = head[cells.add(x, y, z)]; link; link = next[link - 1]) {
            if (isNear(vertex, link - 1)) return link - 1;
          }
        }
      }
    }
    return vertex;
  };

  let closed: Uint32Array | undefined;
  for (const vertex of candidates) {
    const kept = keptNear(vertex);
    if (kept === vertex) {
      const cell = cells.add(cellOf(vertex, 0, 0), cellOf(vertex, 1, 0), cellOf(vertex, 2, 0));
      next[vertex] = head[cell];
      head[cell] = vertex + 1;
    } else {
      closed ??= sequence(next.length);
      closed[vertex] = kept;
    }
  }
  return closed;
}
