import { firstCorner } from '../../geometry/mesh.js';
import { findProblems } from '../../geometry/inspect.js';
import { formatCount } from '../format-number.js';
import type { Color } from '../scene.js';
import { pointsAt, type Overlay, type Subject } from './overlay.js';

const HOLES: Color = [0.05, 0.4, 1, 1];
const NON_MANIFOLD: Color = [0.9, 0, 0.8, 1];
const FLIPPED: Color = [0, 0.72, 0.45, 0.9];

export function problems({ model: { mesh }, surface }: Subject): Overlay {
  const { inspection, boundary, nonManifold, flippedFaces } = findProblems(mesh);
  const corners: number[] = [];
  for (const face of flippedFaces) {
    const end = 3 * (firstCorner(mesh.offsets, face + 1) - 2 * face - 2);
    for (let at = 3 * (firstCorner(mesh.offsets, face) - 2 * face); at < end; at++)
      corners.push(surface.indices[at]);
  }
  const key = [
    { count: inspection.holes, noun: 'hole', color: HOLES },
    { count: inspection.nonManifoldEdges, noun: 'non-manifold edge', color: NON_MANIFOLD },
    { count: flippedFaces.length, noun: 'flipped face', color: FLIPPED },
  ].flatMap(({ count, noun, color }) => (count ? [{ text: formatCount(count, noun), color }] : []));
  return {
    lines: [
      { points: pointsAt(surface, corners), shape: 'triangles', color: FLIPPED, ghost: 0.25 },
      { points: pointsAt(surface, boundary), color: HOLES, weight: 3, ghost: 0.3 },
      { points: pointsAt(surface, nonManifold), color: NON_MANIFOLD, weight: 3, ghost: 0.3 },
    ],
    key: key.length ? key : [{ text: 'No problems found' }],
  };
}
