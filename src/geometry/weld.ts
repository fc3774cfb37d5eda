import { VertexTable } from './vertex-table.js';

/** For each vertex, the first vertex with an equal position. −0 equals 0. */
export function samePositions(positions: Float32Array): Uint32Array {
  const same = new Uint32Array(positions.length / 3);
  const first = new Uint32Array(same.length);
  const table = new VertexTable(same.length);
  for (let vertex = 0; vertex < same.length; vertex++) {
    first[table.count] = vertex;
    same[vertex] =
      first[table.add(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2])];
  }
  return same;
}

/** The corners with each vertex replaced by `numbers[vertex]`. */
export function renumber(indices: Uint32Array, numbers: Uint32Array): Uint32Array {
  const renumbered = new Uint32Array(indices.length);
  for (let corner = 0; corner < indices.length; corner++) renumbered[corner] = numbers[indices[corner]];
  return renumbered;
}
