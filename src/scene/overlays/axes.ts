import { fromSource } from '../model.js';
import { reachOf, type Overlay, type Subject } from './overlay.js';

/** From the source's origin or, where that lies well outside the model, from the low corner of its bounds. */
export function axes({ model }: Subject): Overlay {
  const [origin, min, max] = [[0, 0, 0] as const, model.stats.min, model.stats.max].map((point) =>
    fromSource(model, [...point]),
  );
  const foot = origin.every((value, axis) => Math.abs(value) < max[axis] + 0.5) ? origin : min;
  const tips = (beyond: number) =>
    [0, 1, 2].map((axis) => foot.with(axis, Math.max(max[axis], foot[axis] + 0.3) + beyond));
  const points = Float32Array.from(tips(0.25).flatMap((tip) => [...foot, ...tip]));
  const labels = Float32Array.from(tips(0.34).flat());
  return {
    lines: [{ points, shape: 'arrows', color: 'ink', weight: 1.5, uncut: true }],
    labels: [{ points: labels, texts: ['x', 'y', 'z'], uncut: true }],
    reach: Math.max(reachOf(labels), reachOf(points)) + 0.03,
  };
}
