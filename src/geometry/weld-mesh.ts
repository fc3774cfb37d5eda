import { gather, mapAttributes, type Items } from './attributes.js';
import type { Mesh } from './mesh.js';
import { VertexTable } from './vertex-table.js';
import { renumber } from './weld.js';

/**
 * Merges equal positions, keeping their order and every face. An attribute per vertex that differs between merged
 * vertices becomes one per corner; in a point cloud the first vertex's item stays.
 */
export function weld(mesh: Mesh): Mesh {
  const { positions, indices } = mesh;
  const numbers = new Uint32Array(positions.length / 3);
  const first = new Uint32Array(numbers.length);
  // A triangle soup has about six copies of each vertex.
  const table = new VertexTable(numbers.length === indices.length ? numbers.length >> 2 : numbers.length);
  for (let vertex = 0; vertex < numbers.length; vertex++) {
    first[table.count] = vertex;
    numbers[vertex] = table.add(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  const welded = mapAttributes(mesh, ({ per, data }, width) => {
    if (per !== 'vertex') return { per, data };
    const merged = gather(data, width, first.subarray(0, table.count));
    return indices.length && losesItems(data, merged, width, numbers)
      ? { per: 'corner', data: gather(data, width, indices) }
      : { per, data: merged };
  });
  return { ...welded, positions: table.positions(), indices: renumber(indices, numbers) };
}

function losesItems(data: Items, merged: Items, width: number, numbers: Uint32Array): boolean {
  for (let vertex = 0; vertex < numbers.length; vertex++) {
    for (let k = 0; k < width; k++) {
      const own = data[width * vertex + k];
      const kept = merged[width * numbers[vertex] + k];
      if (own !== kept && !Object.is(own, kept)) return true;
    }
  }
  return false;
}
