import { pixelsPerUnit } from '../camera.js';
import type { Color, Scene } from '../scene.js';
import type { Lines } from './overlay.js';

/** A head is `length` line widths long, but at most `share` of its arrow; `slope` is its half width over that. */
export const ARROWHEAD = { length: 5, share: 0.45, slope: 0.4 };

export function isDark([r, g, b]: Color): boolean {
  return 0.3 * r + 0.6 * g + 0.1 * b < 0.45;
}

/** The colour of some lines, and their width in CSS pixels. Absent where there is nothing to see. */
export function strokeOf({ look, view }: Scene, lines: Lines): { color: Color; width: number } | undefined {
  const wireframe = look.shading === 'wireframe';
  const [r, g, b, a] = look.color;
  const onSurface: Color = isDark([2 * r, 2 * g, 2 * b, a]) ? [1, 1, 1, 0.6] : [0.1, 0.05, 0, 0.8];
  const named = { ink: look.ink, edge: look.edgeColor ?? (wireframe ? look.ink : onSurface) };
  const color = typeof lines.color === 'string' ? named[lines.color] : lines.color;

  let width = look.lineWidth * (lines.weight ?? 1);
  if (lines.spacing) {
    // Crowded lines keep to a third of the room between them, and give that up as it closes.
    // A wireframe has no surface to fade into, so it never gives up all of it.
    const room = lines.spacing * pixelsPerUnit(view);
    const share = Math.min(Math.max((room - 0.5) / 12, wireframe ? 0.25 : 0), 1);
    width = Math.min(width, (room * share) / (lines.shape ? 1.8 : 3));
  }
  return lines.points.length && width > (wireframe ? 0 : 0.015) ? { color, width } : undefined;
}
