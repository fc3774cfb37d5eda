import type { Point } from './mesh.js';

/** At this many sizes from zero, single precision still resolves a ten-thousandth of a mesh. */
const FAR = 1000;

/**
 * The `origin` for coordinates given in doubles, or undefined where single precision keeps their detail.
 * (x, y, z) is any point of the mesh and `size` its longest side. A reader that has only the first vertex leaves
 * `size` out, and gets an origin beyond 10,000 units.
 */
export function chooseOrigin(x: number, y: number, z: number, size = 10): Point | undefined {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > FAR * size ? [x, y, z] : undefined;
}
