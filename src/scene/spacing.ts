import type { Model } from './model.js';

/**
 * The usual distance between neighbours in a point cloud, in unit space. It takes the points to lie
 * on a surface, and finds the grid in which a typical point shares its cell with about a dozen others.
 */
export function pointSpacing({ mesh: { positions }, center, radius }: Model): number {
  const count = positions.length / 3;
  const bits = Math.min(22, 33 - Math.clz32(count));
  const crowds = new Uint32Array(2 ** bits);
  let cell = 8 / Math.sqrt(count);
  let spacing = cell;
  for (let round = 0; round < 4; round++) {
    const scale = 1 / (cell * radius);
    let occupied = 0;
    crowds.fill(0);
    for (let i = 0; i < positions.length; i += 3) {
      let hash = 0;
      for (let axis = 0; axis < 3; axis++) {
        hash = Math.imul(
          hash ^ (hash >>> 15) ^ Math.floor((positions[i + axis] - center[axis]) * scale),
          0x9e3779b1,
        );
      }
      if (!crowds[hash >>> (32 - bits)]++) occupied++;
    }
    const crowd = count / occupied;
    spacing = cell / Math.sqrt(crowd);
    if (crowd > 6 && crowd < 30) break;
    cell = spacing * Math.sqrt(12);
  }
  return Math.min(spacing, 0.04);
}
