import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../scene/format-number.js';
import { eyeOf } from '../../scene/projection.js';
import type { MeshView } from '../mesh-view.js';
import type { Viewer } from '../viewer.js';
import { chip } from './chip.js';

const AXES = ['X', 'Y', 'Z'];

export function sectionPanel(host: MeshView, viewer: Viewer): TemplateResult {
  const { min, size, unit } = host.stats!;
  const { section } = viewer.store.current;
  /** The sign that cuts away the side nearer the visitor, who then looks into the cut. */
  const facing = (axis: number) => (eyeOf(viewer.scene(1, 1)!.view)[axis] < 0 ? -1 : 1);
  // With no cut, the slider waits at the end of X from which it would begin one.
  const { axis, sign, place, relative } = section ?? {
    axis: 0,
    sign: facing(0),
    place: facing(0) > 0 ? 1 : 0,
    relative: true,
  };
  const share = relative ? place : (place - min[axis]) / (size[axis] || 1);
  const position = formatNumber(min[axis] + share * size[axis], unit);

  const cut = (axis: number, sign: number, percent: number) =>
    (host.section = `${sign < 0 ? '-' : ''}${'xyz'[axis]} ${Number(percent.toFixed(4))}%`);
  const slide = ({ target }: Event) => cut(axis, sign, (target as HTMLInputElement).valueAsNumber);

  return html`
    ${chip('Off', () => (host.section = undefined), !section)}
    ${AXES.map((label, along) => chip(label, () => cut(along, facing(along), 50), along === section?.axis))}
    ${chip('Flip', () => cut(axis, -sign, section ? 100 * share : 50))}
    <span class="reading">${section ? position : ''}</span>
    <input
      type="range"
      aria-label="Section along ${AXES[axis]}"
      aria-valuetext=${position}
      .value=${String(100 * share)}
      @input=${slide}
    />
  `;
}
