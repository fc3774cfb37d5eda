import { pathThrough, type PathMark } from '../../scene/marks.js';
import type { Lines } from '../../scene/overlays/overlay.js';
import { ARROWHEAD, strokeOf } from '../../scene/overlays/stroke.js';
import { project, screenMatrix } from '../../scene/projection.js';
import type { Color, Scene } from '../../scene/scene.js';
import { isKept, sightOf } from '../../scene/sight.js';

/** CSS pixels between the places at which a line is tested. */
const STEP = 3;
/** While the mesh moves, only so many of a set of lines are drawn, evenly chosen. */
const MOST_WHILE_MOVING = 6000;

/** What becomes of a point. It is also the number of the path that the point goes into. */
const [IN_SIGHT, HIDDEN, GONE] = [0, 1, 2];

/** The overlays' lines, less the stretches that the surface hides. */
export function lineMarks(scene: Scene): PathMark[] {
  const matrix = screenMatrix(scene.view);
  const sees = sightOf(scene);

  const marksOf = (lines: Lines): PathMark[] => {
    const stroke = strokeOf(scene, lines);
    if (!stroke) return [];
    const { points, shape, uncut, ghost } = lines;
    const [strokes, fills] = [
      ['', '', ''],
      ['', '', ''],
    ];
    const at = [0, 0, 0];

    /** Leaves the point's place on the screen in `at`. */
    const locate = (x: number, y: number, z: number, test = true) => {
      if (!project(at, matrix, x, y, z) || !(uncut || isKept(scene, x, y, z))) return GONE;
      return !test || sees(x, y, z) ? IN_SIGHT : HIDDEN;
    };
    const along = (i: number, t: number, test?: boolean) => {
      const between = (axis: number) => points[i + axis] + t * (points[i + 3 + axis] - points[i + axis]);
      return locate(between(0), between(1), between(2), test);
    };
    const placeAlong = (i: number, t: number) => (along(i, t, false), [at[0], at[1]]);

    /** Tells each stretch of a segment that has one fate. */
    const stretches = (
      i: number,
      steps: number,
      visit: (from: number, to: number, state: number) => void,
    ) => {
      let from = 0;
      let state = along(i, 0.5 / steps);
      for (let step = 1; step < steps; step++) {
        let [low, high] = [(step - 0.5) / steps, (step + 0.5) / steps];
        const next = along(i, high);
        if (next === state) continue;
        for (let halving = 0; halving < 4; halving++) {
          if (along(i, (low + high) / 2) === state) low = (low + high) / 2;
          else high = (low + high) / 2;
        }
        visit(from, low, state);
        [from, state] = [high, next];
      }
      visit(from, 1, state);
    };
    const segment = (i: number) => {
      const [[x0, y0], [x1, y1]] = [placeAlong(i, 0), placeAlong(i, 1)];
      const length = Math.hypot(x1 - x0, y1 - y0);
      const head = shape ? Math.min((ARROWHEAD.length * stroke.width) / length, ARROWHEAD.share) : 0;
      /** A point on one side of the head. */
      const flank = (t: number, side: number) => {
        const [dx, dy] = [(x0 - x1) * (1 - t), (y0 - y1) * (1 - t)];
        return [x1 + dx - side * ARROWHEAD.slope * dy, y1 + dy + side * ARROWHEAD.slope * dx];
      };
      stretches(i, Math.min(Math.ceil(length / STEP), 400) || 1, (from, to, state) => {
        if (state !== IN_SIGHT && !ghost) return;
        const [shaftEnd, headStart] = [Math.min(to, 1 - 0.8 * head), Math.max(from, 1 - head)];
        if (from < shaftEnd)
          strokes[state] += pathThrough([...placeAlong(i, from), ...placeAlong(i, shaftEnd)]);
        if (headStart >= to) return;
        fills[state] +=
          `${pathThrough([flank(to, 1), flank(headStart, 1), flank(headStart, -1), flank(to, -1)].flat())}z`;
      });
    };
    const dot = (i: number) => {
      const state = locate(points[i], points[i + 1], points[i + 2]);
      strokes[state] += `${pathThrough([at[0], at[1]])}h0.01`;
    };
    const triangle = (i: number) => {
      const [x, y, z] = [0, 1, 2].map(
        (axis) => (points[i + axis] + points[i + 3 + axis] + points[i + 6 + axis]) / 3,
      );
      const [a, b, c] = [placeAlong(i, 0), placeAlong(i, 1), placeAlong(i + 3, 1)];
      // All run one way, so that those which overlap do not cancel.
      const turn = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
      fills[locate(x, y, z)] += `${pathThrough(turn > 0 ? [...a, ...b, ...c] : [...a, ...c, ...b])}z`;
    };

    const [draw, size] = shape === 'dots' ? [dot, 3] : shape === 'triangles' ? [triangle, 9] : [segment, 6];
    const skip = scene.moving ? Math.ceil(points.length / size / MOST_WHILE_MOVING) : 1;
    for (let i = 0; i < points.length; i += size * skip) draw(i);

    // Rasterisers speckle a thinner line, so it is drawn fainter instead.
    const width = Math.max(stroke.width, 0.5);
    return (ghost ? [HIDDEN, IN_SIGHT] : [IN_SIGHT]).flatMap((state) => {
      const opacity = (state === HIDDEN ? ghost! : 1) * (stroke.width / width);
      const color = stroke.color.with(3, stroke.color[3] * opacity) as Color;
      return [
        { path: strokes[state], stroke: color, width },
        { path: fills[state], fill: color },
      ].filter(({ path }) => path);
    });
  };

  return scene.overlays.flatMap((overlay) => overlay.lines ?? []).flatMap(marksOf);
}
