import { html, type ReactiveElement, type TemplateResult } from 'lit';
import type { Inspection } from '../../geometry/inspect.js';
import type { MeshStats } from '../../geometry/measure.js';
import { formatCount, formatNumber } from '../../scene/format-number.js';
import type { Figures } from '../figures.js';

/** Inspects a mesh only once its facts are asked for, since that takes a while on a large one. */
export class FactsPanel {
  /** A mesh's inspection, or the words that stand in for it. */
  readonly #found = new WeakMap<Figures, Inspection | string>();

  constructor(readonly host: ReactiveElement) {}

  render(figures: Figures, { triangles, vertices, size, area, unit }: MeshStats): TemplateResult {
    const [x, y, z] = size;
    const Size = `${formatNumber(x)} × ${formatNumber(y)} × ${formatNumber(z, unit)}`;
    if (!triangles) return table({ Points: formatNumber(vertices), Size });

    if (!this.#found.has(figures)) void this.#inspect(figures);
    const found = this.#found.get(figures)!;
    const volume = typeof found === 'string' ? null : found.volume;
    return table({
      Triangles: formatNumber(triangles),
      Size,
      Area: formatNumber(area, unit && `${unit}²`),
      Volume: volume === null ? '–' : formatNumber(volume, unit && `${unit}³`),
      Surface: typeof found === 'string' ? found : condition(found),
    });
  }

  async #inspect(figures: Figures): Promise<void> {
    this.#found.set(figures, 'Checking…');
    this.#found.set(
      figures,
      await figures.inspect().catch((error: Error) => `Not checked: ${error.message}`),
    );
    this.host.requestUpdate();
  }
}

function condition(found: Inspection): string {
  const faults = Object.entries({
    hole: found.holes,
    'non-manifold edge': found.nonManifoldEdges,
    'flipped edge': found.flippedEdges,
  }).flatMap(([noun, count]) => (count ? formatCount(count, noun) : []));
  if (found.insideOut) faults.push('inside out');
  if (!faults.length) return found.watertight ? 'Watertight' : 'Not closed';
  return `${found.watertight ? 'Closed, but' : 'Not closed:'} ${faults.join(', ')}`;
}

function table(facts: Record<string, string>): TemplateResult {
  return html`<dl aria-live="polite">
    ${Object.entries(facts).map(
      ([name, text]) =>
        html`<dt>${name}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;
}
