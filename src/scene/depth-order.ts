import type { Scene } from './scene.js';
import type { Run, Triangles } from './surface.js';

/** The items' numbers from the lowest depth to the highest, by a counting sort: near ties keep their order. */
export function orderByDepth(depths: Float32Array): Uint32Array {
  let [min, max] = [Infinity, -Infinity];
  for (const depth of depths) {
    if (depth < min) min = depth;
    if (depth > max) max = depth;
  }
  const buckets = Math.min(65536, 16 * depths.length);
  const scale = (buckets - 1) / (max - min || 1);
  const starts = new Uint32Array(buckets + 1);
  for (let i = 0; i < depths.length; i++) starts[1 + (((depths[i] - min) * scale) | 0)]++;
  for (let i = 1; i < buckets; i++) starts[i] += starts[i - 1];
  const order = new Uint32Array(depths.length);
  for (let i = 0; i < depths.length; i++) order[starts[((depths[i] - min) * scale) | 0]++] = i;
  return order;
}

/** The runs, farthest first, each with its triangles farthest first. */
export function sortBackToFront({ surface, view }: Scene, indices: Uint32Array, runs: Run[]): Triangles {
  const { vertices, stride } = surface;
  const { 2: x, 6: y, 10: z } = view.modelView;
  const sorted = new Uint32Array(3 * runs.reduce((sum, run) => sum + run.count, 0));
  let next = 0;
  const placed = runs.map((run) => {
    const depths = new Float32Array(run.count);
    let sum = 0;
    for (let corner = 0; corner < 3 * run.count; corner++) {
      const at = stride * indices[3 * run.first + corner];
      const depth = x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2];
      depths[(corner / 3) | 0] += depth;
      sum += depth;
    }
    const first = next / 3;
    for (const triangle of orderByDepth(depths)) {
      for (let i = 0; i < 3; i++) sorted[next++] = indices[3 * (run.first + triangle) + i];
    }
    return { ...run, first, depth: sum / run.count };
  });
  return { indices: sorted, runs: placed.sort((a, b) => a.depth - b.depth) };
}
