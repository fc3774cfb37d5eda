import { TEXT, textMark, textWidth, type TextMark } from './marks.js';
import type { Labels } from './overlays/overlay.js';
import { project, screenMatrix } from './projection.js';
import type { Scene } from './scene.js';
import { isKept, sightOf } from './sight.js';

/** The side, in CSS pixels, of a cell in the map of taken room. */
const CELL = 3;

/** Of more labels than this, only so many are tried while the mesh moves. */
const MOST_WHILE_MOVING = 20_000;

/** Rays to spend on one set of labels. Where few points are in sight, they would otherwise get one each. */
const MOST_RAYS = 6000;

/** The labels that are in sight and have room, as text on the screen. */
export function placeLabels(scene: Scene): TextMark[] {
  const { view, look } = scene;
  const matrix = screenMatrix(view);
  const sees = sightOf(scene);
  const room = new Room(view.width, view.height);
  const [middle, at] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  project(middle, matrix, 0, 0, 0);
  const marks: TextMark[] = [];

  /** Of alternatives, those low down and far out come first, since they stand clear of the mesh. */
  const outward = (points: Float32Array, i: number) => {
    project(at, matrix, points[3 * i], points[3 * i + 1], points[3 * i + 2]);
    return Math.hypot(at[0] - middle[0], at[1] - middle[1]) + 0.3 * (at[1] - middle[1]);
  };

  const place = ({ points, texts, beside, single, uncut }: Labels) => {
    const count = points.length / 3;
    const ranked = single && [...Array(count).keys()].sort((a, b) => outward(points, b) - outward(points, a));
    // A prime stride scatters the tries over the mesh, so that the room fills after few rays.
    const crowded = count > 200;
    const stride = crowded ? 1_000_003 + (count % 1_000_003 ? 0 : 30) : 1;
    const gap = crowded ? 5 : 0.5;
    const tries = scene.moving ? Math.min(count, MOST_WHILE_MOVING) : count;
    const digits = typeof texts === 'number' ? String(texts + count - 1).length : 0;

    for (let turn = 0, rays = 0; turn < tries && rays < MOST_RAYS; turn++) {
      const i = ranked ? ranked[turn] : (turn * stride) % count;
      const x = points[3 * i];
      const y = points[3 * i + 1];
      const z = points[3 * i + 2];
      if (!(uncut || isKept(scene, x, y, z)) || !project(at, matrix, x, y, z) || !room.holds(at[0], at[1]))
        continue;

      const halfWidth = textWidth(typeof texts === 'number' ? digits : texts[i].length) / 2;
      const halfHeight = TEXT.size / 2 + 1;
      if (beside) {
        const dx = at[0] - middle[0];
        const dy = at[1] - middle[1] - 0.01;
        const distance = Math.sqrt(dx * dx + dy * dy);
        at[0] += (dx / distance) * (halfWidth + 7);
        at[1] += (dy / distance) * (halfHeight + 6);
      }
      const left = Math.max(Math.min(at[0], view.width - halfWidth), halfWidth) - halfWidth;
      const top = Math.max(Math.min(at[1], view.height - halfHeight), halfHeight) - halfHeight;
      if (!room.isFree(left - gap, top - gap, 2 * (halfWidth + gap), 2 * (halfHeight + gap))) continue;
      rays++;
      if (!sees(x, y, z)) continue;
      room.take(left, top, 2 * halfWidth, 2 * halfHeight);
      const text = typeof texts === 'number' ? String(texts + i) : texts[i];
      marks.push(textMark(look, text, left + halfWidth, top + halfHeight, 'middle'));
      if (single) return;
    }
  };

  for (const overlay of scene.overlays.toReversed()) overlay.labels?.forEach(place);
  return marks;
}

/** Which parts of the picture already carry a label. */
class Room {
  readonly #taken: Uint8Array;
  readonly #columns: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#columns = Math.ceil(width / CELL) + 4;
    this.#taken = new Uint8Array(this.#columns * Math.ceil(height / CELL));
  }

  holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  isFree(left: number, top: number, width: number, height: number): boolean {
    for (let row = Math.floor(top / CELL); row * CELL < top + height; row++) {
      for (let column = Math.floor(left / CELL); column * CELL < left + width; column++) {
        if (this.#taken[row * this.#columns + column]) return false;
      }
    }
    return true;
  }

  take(left: number, top: number, width: number, height: number): void {
    for (let row = Math.floor(top / CELL); row * CELL < top + height; row++) {
      const start = row * this.#columns;
      this.#taken.fill(1, start + Math.floor(left / CELL), start + Math.ceil((left + width) / CELL));
    }
  }
}
