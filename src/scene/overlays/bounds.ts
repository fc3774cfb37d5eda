import { formatNumber } from '../format-number.js';
import { reachOf, type Overlay, type Subject } from './overlay.js';

/** The bounding box, with each dimension written beside one of its four edges. */
export function bounds({ model: { stats, radius }, unit }: Subject): Overlay {
  const half = stats.size.map((size) => size / (2 * radius));
  // Points on the four edges along an axis, from -1 at one end to 1 at the other.
  const along = (axis: number, places: number[]) =>
    [0, 1, 2, 3].flatMap((edge) =>
      places.flatMap((place) => {
        const signs = [place, edge & 1 ? 1 : -1, edge & 2 ? 1 : -1];
        return half.map((size, i) => size * signs[(i + 3 - axis) % 3]);
      }),
    );
  const points = Float32Array.from(half.flatMap((_, axis) => along(axis, [-1, 1])));
  const labels = stats.size.map((size, axis) => {
    const texts = Array<string>(4).fill(formatNumber(size, unit));
    return { points: Float32Array.from(along(axis, [0])), texts, beside: true, single: true, uncut: true };
  });
  return {
    lines: [{ points, color: 'ink', weight: 0.7, uncut: true }],
    labels,
    reach: reachOf(points) + 0.03,
  };
}
