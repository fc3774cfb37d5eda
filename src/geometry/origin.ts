import type { Point } from './mesh.js';

const AXES = [0, 1, 2];

/** At this many sizes from zero, single precision still resolves a ten-thousandth of a mesh. */
const FAR = 1000;

/** A site that is kilometres wide still has millimetres to keep, so no mesh counts as larger than this. */
const LARGEST = 100;

/**
 * The `origin` for coordinates given in doubles that lie between `min` and `max`: the point of that box nearest to
 * zero, or undefined where single precision keeps their detail.
 */
export function chooseOrigin(min: ArrayLike<number>, max: ArrayLike<number>): Point | undefined {
  const size = Math.max(...AXES.map((axis) => max[axis] - min[axis]));
  const nearest = AXES.map((axis) => Math.min(Math.max(min[axis], 0), max[axis])) as Point;
  const distance = Math.max(...nearest.map(Math.abs));
  // Within its own size of zero, a mesh's numbers would be hardly smaller about any origin.
  return size > 0 && distance > size && distance > FAR * Math.min(size, LARGEST) ? nearest : undefined;
}
