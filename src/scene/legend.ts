import { rectangle, textMark, textWidth, type Mark } from './marks.js';
import type { Color, Look, Scene } from './scene.js';
import type { Range } from './values.js';

const MARGIN = 10;
const ROW = 17;
const BAR = { width: 10, height: 160 };

/** A legend and its size, with its marks measured from its own top left. */
export interface Legend {
  marks: Mark[];
  width: number;
  height: number;
  /** Where it stands in the picture. */
  left: number;
  top: number;
}

/** The colour bar at the top right and the overlays' key at the top left, each where there is one. */
export function legendsOf(scene: Scene): Legend[] {
  const { overlays, look, colormap, surface, view } = scene;
  const rows = overlays.flatMap((overlay) => overlay.key ?? []);
  const legends: Legend[] = [];
  if (colormap && surface.field && look.range && look.shading !== 'normals') {
    const length = Math.round(Math.max(Math.min(BAR.height, view.height / 2), 2));
    const bar = colorBar(look, colormap, look.range, surface.field.name?.slice(0, 32), length);
    legends.push({ ...bar, left: view.width - bar.width, top: 0 });
  }
  if (rows.length) {
    const marks = rows.flatMap(({ text, color }, row): Mark[] => {
      const y = MARGIN + ROW * (row + 0.5);
      const label = textMark(look, text, MARGIN + (color ? 16 : 0), y, 'start');
      return color ? [{ path: rectangle(MARGIN, y - 5, 10, 10), fill: color }, label] : [label];
    });
    const width = 2 * MARGIN + 16 + textWidth(Math.max(...rows.map(({ text }) => text.length)));
    legends.push({ marks, width, height: 2 * MARGIN + ROW * rows.length, left: 0, top: 0 });
  }
  return legends;
}

function colorBar(
  look: Look,
  colormap: Uint8Array,
  [min, max]: Range,
  name: string | undefined,
  length: number,
) {
  const ticks = roundTicks(Math.min(min, max), Math.max(min, max), Math.max(length / 36, 2));
  const widest = Math.max(...ticks.map(({ text }) => text.length));
  const width = Math.ceil(
    2 * MARGIN + Math.max(textWidth(widest) + 7 + BAR.width, textWidth(name?.length ?? 0)),
  );
  const left = width - MARGIN - BAR.width;
  const top = MARGIN + (name ? ROW + 8 : 6);

  // Slices a pixel high, each reaching under the next, need no gradient and leave no seams.
  const marks: Mark[] = Array.from({ length }, (_, row) => ({
    path: rectangle(left, top + row, BAR.width, Math.min(2, length - row)),
    fill: colorAt(colormap, min === max ? 0.5 : 1 - row / (length - 1)),
  }));
  if (name) marks.push(textMark(look, name, width - MARGIN, MARGIN + ROW / 2, 'end'));
  for (const { value, text } of ticks) {
    const y = top + 0.5 + (length - 1) * (min === max ? 0.5 : (max - value) / (max - min));
    marks.push(
      { path: rectangle(left - 4, y - 0.5, 4, 1), fill: look.ink },
      textMark(look, text, left - 7, y, 'end'),
    );
  }
  return { marks, width, height: top + length + MARGIN };
}

/** The map's colour at a place from 0 to 1, blended between stops as the GPU blends them. */
export function colorAt(colormap: Uint8Array, place: number): Color {
  const last = colormap.length / 4 - 1;
  const position = Math.min(Math.max(place, 0), 1) * last;
  const stop = Math.min(Math.floor(position), last - 1);
  const share = position - stop;
  const channel = (i: number) =>
    ((1 - share) * colormap[4 * stop + i] + share * colormap[4 * stop + 4 + i]) / 255;
  return [channel(0), channel(1), channel(2), 1];
}

/** About `count` multiples of 1, 2 or 5 times a power of ten, and never fewer than two. */
function roundTicks(min: number, max: number, count: number): { value: number; text: string }[] {
  const tick = (value: number, digits: number) => {
    const rounded = Number(value.toPrecision(digits));
    const extreme = Math.max(-min, max) >= 1e8 || Math.max(-min, max) < 1e-3;
    return {
      value,
      text: (extreme && rounded ? rounded.toExponential() : String(rounded)).replace(/^-/, '−'),
    };
  };
  const rough = (max - min) / count;
  if (!(rough > 1e-14 * Math.abs(max))) return [tick(min, 6)];
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (rough > 7.1 * power ? 10 : rough > 3.2 * power ? 5 : rough > 1.42 * power ? 2 : 1);
  // A tick within half a pixel of an end belongs on the bar.
  const slack = (max - min) / (2 * BAR.height);
  const first = Math.ceil((min - slack) / step);
  const length = Math.floor((max + slack) / step) - first + 1;
  if (length < 2) return roundTicks(min, max, 1.5 * count);
  return Array.from({ length }, (_, i) => tick((first + i) * step, 15));
}
