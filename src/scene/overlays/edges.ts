import { edges } from '../../geometry/edges.js';
import { pointsAt, unitArea, type Overlay, type Subject } from './overlay.js';

export function edgeLines({ model, surface }: Subject): Overlay {
  const points = pointsAt(surface, edges(model.mesh));
  let length = 0;
  for (let i = 0; i < points.length; i += 6) {
    const x = points[i + 3] - points[i];
    const y = points[i + 4] - points[i + 1];
    const z = points[i + 5] - points[i + 2];
    length += Math.sqrt(x * x + y * y + z * z);
  }
  // On a square grid this is a cell's side.
  return { lines: [{ points, color: 'edge', spacing: (2 * unitArea(model)) / length }] };
}
