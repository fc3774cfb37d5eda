import { vec3 } from 'gl-matrix';
import { html, nothing, render, svg, type TemplateResult } from 'lit';
import type { Point } from '../../geometry/mesh.js';
import { formatNumber } from '../../scene/format-number.js';
import { fromSource, type Model } from '../../scene/model.js';
import { project, screenMatrix } from '../../scene/projection.js';
import type { Scene } from '../../scene/scene.js';
import type { MeshView } from '../mesh-view.js';
import { create } from '../shadow.js';
import { chip } from './chip.js';

/** How far the distance stands from its line, in pixels. */
const GAP = 9;

/** The distance between two picked points, in a panel and marked on the picture. */
export class Ruler {
  /** Drawn with each picture and not with the toolbar, so that it never lags behind the camera. */
  readonly marks = create('div', { class: 'marks', 'aria-hidden': true });
  /** In the source's coordinates. */
  #ends: Point[] = [];
  #model?: Model;
  #scene?: Scene;

  constructor(readonly host: MeshView) {}

  get isInUse(): boolean {
    return this.#ends.length > 0;
  }

  /** A third point begins a new measurement. */
  add(point: Point): void {
    this.#setEnds(this.#ends.length === 1 ? [...this.#ends, point] : [point]);
  }

  clear(): void {
    this.#setEnds([]);
  }

  drawn(scene: Scene | undefined): void {
    this.#scene = scene;
    if (this.isInUse && scene?.model !== this.#model) this.clear();
    else if (this.isInUse) this.#mark();
    this.#model = scene?.model;
  }

  render(): TemplateResult {
    const { length } = this.#ends;
    const hint = length ? 'Pick the second point.' : 'Pick two points on the mesh.';
    return html`
      <p role="status">${length === 2 ? html`Distance <b>${this.#distance()}</b>` : hint}</p>
      ${chip('Clear', () => this.clear())}
      <p class="key-hint">Shift+Tab to the picture, then aim with the arrow keys. Enter picks its middle.</p>
    `;
  }

  #distance(): string {
    return formatNumber(vec3.distance(this.#ends[0], this.#ends[1]), this.host.stats?.unit);
  }

  #setEnds(ends: Point[]): void {
    this.#ends = ends;
    this.#mark();
    this.host.requestUpdate();
  }

  #mark(): void {
    const places = this.#scene ? placesOf(this.#ends, this.#scene) : [];
    const dots = places.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="4" />`);
    const span = places.length === 2 ? spanBetween(places, this.#distance()) : nothing;
    render(html`<svg>${span}${dots}</svg>`, this.marks);
  }
}

/** In CSS pixels, without the points that lie behind the camera. */
function placesOf(points: Point[], { model, view }: Scene): number[][] {
  const matrix = screenMatrix(view);
  return points.flatMap((point) => {
    const place = [0, 0, 0];
    return project(place, matrix, ...fromSource(model, point)) ? [place] : [];
  });
}

function spanBetween([[x1, y1], [x2, y2]]: number[][], text: string): TemplateResult {
  const line = `M${x1} ${y1}L${x2} ${y2}`;
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  // The text goes above a level line, and beside any other, on the side that the line leans away from.
  const isLevel = Math.abs(y2 - y1) < Math.abs(x2 - x1) / 6;
  const side = isLevel ? 0 : (x2 - x1) * (y2 - y1) < 0 ? -1 : 1;
  const anchor = ['end', 'middle', 'start'][side + 1];
  return svg`
    <path class="halo" d=${line} /><path d=${line} />
    <text x=${x + side * GAP} y=${y - GAP} text-anchor=${anchor}>${text}</text>
  `;
}
