import { isDark } from './overlays/stroke.js';
import type { Color, Look } from './scene.js';

/** Flat things to paint in order, in CSS pixels: all that SVG and Canvas 2D need to know. */
export type Mark = PathMark | TextMark;

export interface PathMark {
  /** SVG path data. Joins and caps are round. */
  path: string;
  fill?: Color;
  stroke?: Color;
  width?: number;
}

export interface TextMark {
  text: string;
  x: number;
  /** Of the baseline. */
  y: number;
  anchor: 'start' | 'middle' | 'end';
  fill: Color;
  halo: Color;
}

export const TEXT = { size: 12, weight: 600, halo: 3 };

/** Text in the CSS `color`, with `y` at its middle. */
export function textMark(
  { ink }: Look,
  text: string,
  x: number,
  y: number,
  anchor: TextMark['anchor'],
): TextMark {
  const halo: Color = isDark(ink) ? [1, 1, 1, 0.9] : [0.08, 0.08, 0.1, 0.9];
  return { text, x: round(x), y: round(y + 0.36 * TEXT.size), anchor, fill: ink, halo };
}

/** Enough for the digits of the widest usual fonts. Layout cannot ask, as it also runs for SVG. */
export function textWidth(characters: number): number {
  return 0.7 * TEXT.size * characters;
}

export function round(pixels: number): number {
  return Math.round(pixels * 100) / 100;
}

/** Path data through points given as `x, y, x, y, …`. */
export function pathThrough(coordinates: number[]): string {
  return `M${coordinates.map(round).join(' ')}`;
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `${pathThrough([x, y])}h${round(width)}v${round(height)}h${round(-width)}z`;
}

/** `#rrggbb`, without the alpha: not every reader of SVG knows a longer form. */
export function hex(color: Color): string {
  const [r, g, b] = color.map((value) => Math.round(255 * Math.min(Math.max(value, 0), 1)));
  return `#${((1 << 24) | (r << 16) | (g << 8) | b).toString(16).slice(1)}`;
}
