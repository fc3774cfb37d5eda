import type { mat4 } from 'gl-matrix';
import { normalMatrix } from '../../scene/lighting.js';
import { pointDiameter } from '../../scene/material.js';
import { project, screenMatrix } from '../../scene/projection.js';
import type { Scene } from '../../scene/scene.js';
import { isKept } from '../../scene/sight.js';
import type { Triangles } from '../../scene/surface.js';
import { outline } from './outline.js';

const MOST_SAMPLES = 6e6;
/** Samples times the layers that cover them. A solid has a few layers; a stack of equal faces can have millions. */
const MOST_VISITS = 1e8;
/** Samples along the longer side of the raster that counts the layers. */
const PROBE = 32;

/** Called for each sample that an item covers. */
type Visit = (item: number, sample: number, depth: number) => void;

/** An empty raster of `detail` samples to a CSS pixel, or fewer where so many layers overlap that it would take seconds. */
export function rasterOf(scene: Scene, triangles: Triangles, detail: number): Raster {
  const probe = new Raster(scene, triangles, PROBE / Math.max(scene.view.width, scene.view.height));
  let visits = 0;
  const count = () => void visits++;
  for (let item = 0; item < probe.count; item++) probe.scan(item, count);
  return new Raster(scene, triangles, Math.min(detail, probe.detail * Math.sqrt(MOST_VISITS / visits)));
}

/** A depth buffer that records which item, a triangle or a cloud's point, is in front at each sample. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly count: number;
  readonly items: Int32Array;
  readonly depths: Float32Array;
  /** Each vertex as x and y in samples, and depth. The depth is NaN where the vertex is cut away or too near. */
  readonly places: Float32Array;
  /** Samples to a CSS pixel. */
  readonly detail: number;
  /** Of a cloud's points, in samples. */
  readonly radius: number;
  readonly #matrix: mat4;
  readonly #mirror: number;

  constructor(
    readonly scene: Scene,
    readonly triangles: Triangles,
    detail: number,
  ) {
    const { view, surface } = scene;
    const { vertices, stride, spacing } = surface;
    this.detail = Math.min(detail, Math.sqrt(MOST_SAMPLES / (view.width * view.height)));
    this.width = Math.ceil(view.width * this.detail);
    this.height = Math.ceil(view.height * this.detail);
    this.count = spacing ? vertices.length / stride : triangles.indices.length / 3;
    this.items = new Int32Array(this.width * this.height).fill(-1);
    this.depths = new Float32Array(this.items.length).fill(Infinity);
    this.radius = spacing ? (this.detail * pointDiameter(scene)) / 2 : 0;
    this.#matrix = screenMatrix({
      ...view,
      width: view.width * this.detail,
      height: view.height * this.detail,
    });
    this.#mirror = normalMatrix(scene).mirrored ? -1 : 1;

    this.places = new Float32Array((3 * vertices.length) / stride);
    const at = [0, 0, 0];
    for (let from = 0, to = 0; from < vertices.length; from += stride, to += 3) {
      const x = vertices[from];
      const y = vertices[from + 1];
      const z = vertices[from + 2];
      const whole = project(at, this.#matrix, x, y, z) && isKept(scene, x, y, z);
      this.places[to] = at[0];
      this.places[to + 1] = at[1];
      this.places[to + 2] = whole ? at[2] : NaN;
    }
  }

  /** Enters some items, by default all of them. */
  fill(first = 0, count = this.count): void {
    const { items, depths } = this;
    const enter: Visit = (item, sample, depth) => {
      if (depth >= depths[sample]) return;
      depths[sample] = depth;
      items[sample] = item;
    };
    for (let item = first; item < first + count; item++) this.scan(item, enter);
  }

  scan(item: number, visit: Visit): void {
    if (this.radius) return this.#scanPoint(item, visit);
    const { places } = this;
    const { indices } = this.triangles;
    const a = 3 * indices[3 * item];
    const b = 3 * indices[3 * item + 1];
    const c = 3 * indices[3 * item + 2];
    if (!Number.isNaN(places[a + 2] + places[b + 2] + places[c + 2]))
      return this.#scanTriangle(item, places, a, b, c, visit);
    if (Number.isNaN(places[a + 2]) && Number.isNaN(places[b + 2]) && Number.isNaN(places[c + 2])) return;
    const rest = this.#rest(item);
    for (let i = 6; i < rest.length; i += 3) this.#scanTriangle(item, rest, 0, i - 3, i, visit);
  }

  /** Whether the eye sees a triangle from behind. */
  facesAway(item: number): boolean {
    if (this.radius) return false;
    const { places } = this;
    const { indices } = this.triangles;
    const a = 3 * indices[3 * item];
    const b = 3 * indices[3 * item + 1];
    const c = 3 * indices[3 * item + 2];
    const cut = Number.isNaN(places[a + 2] + places[b + 2] + places[c + 2]);
    return this.#mirror * (cut ? area(this.#rest(item), 0, 3, 6) : area(places, a, b, c)) > 0;
  }

  /** What is left of a triangle that the section or the camera cuts, laid out like `places`. */
  #rest(item: number): Float32Array {
    const corners = this.triangles.indices.subarray(3 * item, 3 * item + 3);
    return Float32Array.from(outline(this.scene, this.#matrix, corners).flat());
  }

  #scanTriangle(item: number, p: Float32Array, a: number, b: number, c: number, visit: Visit): void {
    // Samples lie at the middles of their cells.
    const top = Math.max(Math.ceil(Math.min(p[a + 1], p[b + 1], p[c + 1]) - 0.5), 0);
    const bottom = Math.min(Math.max(p[a + 1], p[b + 1], p[c + 1]), this.height) - 0.5;
    if (top > bottom) return;
    const doubled = area(p, a, b, c);
    if (!doubled || (this.#mirror * doubled > 0 && this.scene.look.backfaces === 'hide')) return;
    const ab = p[b + 2] - p[a + 2];
    const ac = p[c + 2] - p[a + 2];
    const alongX = (ab * (p[c + 1] - p[a + 1]) - ac * (p[b + 1] - p[a + 1])) / doubled;
    const alongY = (ac * (p[b] - p[a]) - ab * (p[c] - p[a])) / doubled;

    for (let row = top; row <= bottom; row++) {
      const y = row + 0.5;
      let left = Infinity;
      let right = -Infinity;
      for (let edge = 0; edge < 3; edge++) {
        const from = edge === 2 ? b : a;
        const to = edge ? c : b;
        if (p[from + 1] <= y === p[to + 1] <= y) continue;
        const x = p[from] + ((y - p[from + 1]) * (p[to] - p[from])) / (p[to + 1] - p[from + 1]);
        if (x < left) left = x;
        if (x > right) right = x;
      }
      const end = Math.min(right, this.width) - 0.5;
      const depth = p[a + 2] + alongY * (y - p[a + 1]) + alongX * (0.5 - p[a]);
      for (let column = Math.max(Math.ceil(left - 0.5), 0); column <= end; column++) {
        visit(item, row * this.width + column, depth + alongX * column);
      }
    }
  }

  #scanPoint(item: number, visit: Visit): void {
    const { places, radius, width, height } = this;
    const x = places[3 * item] - 0.5;
    const y = places[3 * item + 1] - 0.5;
    const depth = places[3 * item + 2];
    if (Number.isNaN(depth)) return;
    for (let row = Math.max(Math.ceil(y - radius), 0); row <= y + radius && row < height; row++) {
      const half = Math.sqrt(radius * radius - (row - y) ** 2);
      for (let column = Math.max(Math.ceil(x - half), 0); column <= x + half && column < width; column++) {
        visit(item, row * width + column, depth);
      }
    }
  }
}

/** Twice a triangle's area. As y runs down the screen, it is negative where the corners run counter-clockwise. */
function area(p: Float32Array, a: number, b: number, c: number): number {
  return (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1]);
}
