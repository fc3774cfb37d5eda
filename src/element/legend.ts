import { html, nothing, render, svg, type TemplateResult } from 'lit';
import { COLORMAPS } from '../scene/colormaps.js';
import { legendsOf } from '../scene/legend.js';
import { hex, TEXT, type Mark } from '../scene/marks.js';
import type { Scene } from '../scene/scene.js';
import { warn } from './settings.js';
import { cssColor } from './theme.js';

/** The stops of a named map, or of a list of CSS colours, as RGBA bytes. */
export function colormapOf(words: string[]): Uint8Array {
  const named = words.length === 1 && Object.hasOwn(COLORMAPS, words[0]);
  if (!named && (words.length < 2 || !words.every((word) => cssColor(word)[3]))) {
    warn(
      `colormap="${words.join(' ')}" is not valid. Allowed: ${Object.keys(COLORMAPS).join(', ')}, or CSS colours without var()`,
    );
    return colormapOf(['viridis']);
  }
  const stops = (named ? COLORMAPS[words[0]]() : words).flatMap((color) => cssColor(color).with(3, 1));
  return Uint8Array.from(stops, (value) => Math.round(255 * value));
}

const drawn = new WeakMap<HTMLElement, unknown[]>();

/** Shows a scene's legends, and does nothing while only the camera moves. */
export function showLegends(holder: HTMLElement, scene: Scene | undefined): void {
  const { colormap, surface, overlays, look, view } = scene ?? {};
  const keys = [
    colormap,
    surface?.field,
    overlays,
    look?.ink,
    look?.shading,
    look?.range?.join(),
    view?.width,
    view?.height,
  ];
  if (drawn.get(holder)?.every((key, i) => key === keys[i])) return;
  drawn.set(holder, keys);
  const legends = (scene ? legendsOf(scene) : []).map(
    ({ marks, width, height, left }) =>
      html`<svg
        part="legend"
        class=${left ? 'right' : nothing}
        width=${width}
        height=${height}
        font-size=${TEXT.size}
        font-weight=${TEXT.weight}
        stroke-width=${TEXT.halo}
        stroke-linejoin="round"
        paint-order="stroke"
        direction="ltr"
      >
        ${marks.map(template)}
      </svg>`,
  );
  render(legends, holder);
}

function template(mark: Mark): TemplateResult {
  if ('path' in mark) return svg`<path d=${mark.path} fill=${hex(mark.fill!)} />`;
  const { x, y, anchor, fill, halo, text } = mark;
  return svg`<text x=${x} y=${y} text-anchor=${anchor} fill=${hex(fill)} stroke=${hex(halo)} stroke-opacity=${halo[3]}>${text}</text> `;
}
