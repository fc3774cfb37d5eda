import { unitArea, type Subject } from './overlay.js';

export interface Sample {
  /** The numbers of the points that were kept. */
  kept: number[];
  /** The distance between them, or 0 where all were kept. */
  spacing: number;
}

/** Keeps about `most` points, spread evenly: in each cell of a grid, the one nearest its middle. */
export function thin({ model }: Subject, points: Float32Array, stride: number, most: number): Sample {
  const count = points.length / stride;
  if (count <= most) return { kept: Array.from({ length: count }, (_, i) => i), spacing: 0 };

  // A point cloud has no area, so it is taken for half a sphere. A slanted surface meets half as many cells again.
  const spacing = Math.max(Math.sqrt((2 * (unitArea(model) || 2 * Math.PI)) / most), 0.02);
  const side = Math.ceil(2 / spacing) + 1;
  const nearest = new Int32Array(side ** 3).fill(-1);
  const distances = new Float32Array(side ** 3).fill(1);
  for (let i = 0; i < count; i++) {
    let cell = 0;
    let distance = 0;
    for (let axis = 0; axis < 3; axis++) {
      const place = (points[stride * i + axis] + 1) / spacing;
      cell = cell * side + Math.trunc(place);
      distance += ((place % 1) - 0.5) ** 2;
    }
    if (distance < distances[cell]) {
      distances[cell] = distance;
      nearest[cell] = i;
    }
  }
  return { kept: Array.from(nearest.filter((i) => i >= 0)), spacing };
}
