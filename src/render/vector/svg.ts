import { placeLabels } from '../../scene/labels.js';
import { legendsOf } from '../../scene/legend.js';
import { hex, round, TEXT, type Mark } from '../../scene/marks.js';
import type { Color, Scene } from '../../scene/scene.js';
import { lineMarks } from './lines.js';
import { surfaceMarks } from './surface.js';

/** The scene as a document of its own. It has no ids, so that any number can stand in one page. */
export function writeSVG(scene: Scene, title: string): string {
  const { width, height } = scene.view;
  const detail = scene.model.stats.triangles > 50_000 ? 2 : 4;
  const marks = [...surfaceMarks(scene, detail), ...lineMarks(scene), ...placeLabels(scene)];
  const legends = legendsOf(scene).flatMap(({ marks, left, top }) => [
    `<g transform="translate(${round(left)} ${round(top)})">`,
    ...marks.map(element),
    '</g>',
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      `role="img" stroke-linejoin="round" stroke-linecap="round" font-family="${escape(scene.look.font)}" ` +
      `font-size="${TEXT.size}" font-weight="${TEXT.weight}">`,
    `<title>${escape(title)}</title>`,
    ...marks.map(element),
    ...legends,
    '</svg>\n',
  ].join('\n');
}

function element(mark: Mark): string {
  if ('text' in mark) {
    const { x, y, anchor, fill, halo, text } = mark;
    const style = `${paint('fill', fill)} ${paint('stroke', halo)} stroke-width="${TEXT.halo}" paint-order="stroke"`;
    return `<text x="${x}" y="${y}" text-anchor="${anchor}" ${style}>${escape(text)}</text>`;
  }
  const stroke = mark.stroke
    ? ` ${paint('stroke', mark.stroke)} stroke-width="${round(mark.width ?? 1)}"`
    : '';
  return `<path d="${mark.path}" ${paint('fill', mark.fill)}${stroke}/>`;
}

function paint(role: 'fill' | 'stroke', color: Color | undefined): string {
  const opacity = color && color[3] < 1 ? ` ${role}-opacity="${round(color[3])}"` : '';
  return `${role}="${color ? hex(color) : 'none'}"${opacity}`;
}

/** XML has no way to write most control characters, so they go. */
function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);
}
