import { capColor, HATCH, isCapped } from '../../scene/cap.js';
import { pathThrough, type PathMark } from '../../scene/marks.js';
import { screenMatrix } from '../../scene/projection.js';
import type { Color, Plane, Scene } from '../../scene/scene.js';
import { cornersOf, onScreen } from './outline.js';

/** The cap of a section and its hatching. It lies in front of all that is left, so it is painted last. */
export function capMarks(scene: Scene): PathMark[] {
  if (!scene.look.section || !isCapped(scene)) return [];
  const matrix = screenMatrix(scene.view);
  const loops = cutLoops(scene, scene.look.section).map((loop) => onScreen(loop, matrix));
  const path = loops
    .map((loop) => (loop.length ? `${pathThrough(loop.flatMap(([x, y]) => [x, y]))}z` : ''))
    .join('');
  if (!path) return [];
  const color = capColor(scene);
  return [
    // The stroke covers those of the faces behind it.
    { path, fill: [...color, 1], stroke: [...color, 1], width: 1 },
    {
      path: hatching(scene, loops),
      stroke: [...color.map((value) => HATCH.shade * value), 1] as Color,
      width: 1,
    },
  ];
}

/** The loops in which the plane meets the surface. Outer ones and holes run opposite ways. */
function cutLoops(scene: Scene, [a, b, c, d]: Plane): number[][][] {
  const { indices, vertices, stride } = scene.surface;
  const side = (at: number) => {
    const i = stride * indices[at];
    return a * vertices[i] + b * vertices[i + 1] + c * vertices[i + 2] + d;
  };
  // Always from the kept end, so that the two faces on an edge find the very same point.
  const crossing = (kept: number, cut: number) => {
    const [from, to] = cornersOf(scene, [indices[kept], indices[cut]]);
    return from.map((value, axis) => value + ((to[axis] - value) * side(kept)) / (side(kept) - side(cut)));
  };
  const keyOf = (point: number[]) => point.map((value) => Math.round(value * 1e5)).join();

  const onward = new Map<string, number[][]>();
  for (let first = 0; first < indices.length; first += 3) {
    let start: number[] | undefined;
    let end: number[] | undefined;
    for (let i = 0; i < 3; i++) {
      const from = first + i;
      const to = first + ((i + 1) % 3);
      if (side(from) >= 0 && side(to) < 0) start = crossing(from, to);
      if (side(from) < 0 && side(to) >= 0) end = crossing(to, from);
    }
    if (start && end) onward.set(keyOf(start), [...(onward.get(keyOf(start)) ?? []), end]);
  }

  const loops: number[][][] = [];
  for (const ends of onward.values()) {
    while (ends.length) {
      const loop = [];
      for (let point = ends.pop(); point; point = onward.get(keyOf(point))?.pop()) loop.push(point);
      loops.push(loop);
    }
  }
  return loops;
}

/** The stretches of the hatch lines, x + y = constant, that lie inside the loops. */
function hatching({ view }: Scene, loops: number[][][]): string {
  const { period } = HATCH;
  // The shader counts y from the bottom.
  const phase = (view.height + period / 2) % period;
  const crossings = new Map<number, [x: number, turn: number][]>();
  for (const loop of loops) {
    loop.forEach(([x, y], i) => {
      const [x0, y0] = loop.at(i - 1)!;
      const [from, to] = [(x0 + y0 - phase) / period, (x + y - phase) / period];
      const end = Math.min(Math.max(from, to), (view.width + view.height) / period);
      for (let line = Math.max(Math.ceil(Math.min(from, to)), 0); line < end; line++) {
        if (!crossings.has(line)) crossings.set(line, []);
        crossings.get(line)!.push([x0 + ((x - x0) * (line - from)) / (to - from), Math.sign(to - from)]);
      }
    });
  }
  let path = '';
  for (const [line, found] of crossings) {
    const sum = line * period + phase;
    let winding = 0;
    found.sort(([left], [right]) => left - right);
    found.forEach(([x, turn], i) => {
      if (winding) path += pathThrough([found[i - 1][0], sum - found[i - 1][0], x, sum - x]);
      winding += turn;
    });
  }
  return path;
}
