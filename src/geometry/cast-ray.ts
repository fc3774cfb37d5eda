import type { Mesh } from './mesh.js';
import { positionAt, type RayTree } from './ray-tree.js';

export interface RayHit {
  /** In lengths of the ray's direction. */
  distance: number;
  triangle: number;
  face: number;
  /** The weights of the triangle's second and third corners. */
  u: number;
  v: number;
  /** Whether the ray meets the side from which the corners run counter-clockwise. */
  front: boolean;
}

export interface RayOptions {
  /** The range of distances that count, ends included. Default: 0 to Infinity. */
  near?: number;
  far?: number;
  /** Count only faces that turn this side to the ray. */
  side?: 'front' | 'back';
  /** Stop at the first hit that is found, which need not be the nearest. */
  any?: boolean;
}

/** Boxes grow by this share of their distance, so that rounding loses no ray that grazes one. */
const SLACK = 1e-12;

/**
 * The nearest hit of a ray, in the coordinates of `mesh.positions`. The triangle test is that of Woop, Benthin and
 * Wald, "Watertight Ray/Triangle Intersection" (2013): two triangles get the same number for the edge they share.
 */
export function castRay(
  { boxes, links, triangles }: RayTree,
  { positions, indices, offsets }: Mesh,
  corners: Uint32Array | undefined,
  origin: ArrayLike<number>,
  direction: ArrayLike<number>,
  { near = 0, far = Infinity, side, any }: RayOptions = {},
): RayHit | undefined {
  // Sheared so that the ray runs along the third axis.
  let kz = Math.abs(direction[0]) > Math.abs(direction[1]) ? 0 : 1;
  if (Math.abs(direction[2]) > Math.abs(direction[kz])) kz = 2;
  const kx = (kz + 1) % 3;
  const ky = (kz + 2) % 3;
  const shearX = direction[kx] / direction[kz];
  const shearY = direction[ky] / direction[kz];
  if (!links.length || !Number.isFinite(shearX + shearY + origin[0] + origin[1] + origin[2]))
    return undefined;

  let hit: RayHit | undefined;
  const stack = [0];
  while (stack.length && !(any && hit)) {
    const node = stack.pop()!;
    if (!crossesBox(boxes, 6 * node, origin, direction, near, far)) continue;
    const link = links[2 * node];
    const kind = links[2 * node + 1];
    if (kind < 4 && direction[kind] < 0) stack.push(node + 1, link);
    else if (kind < 4) stack.push(link, node + 1);

    for (let place = link; place < link + (kind >> 2); place++) {
      const triangle = triangles[place];
      const a = positionAt(indices, corners, 3 * triangle);
      const b = positionAt(indices, corners, 3 * triangle + 1);
      const c = positionAt(indices, corners, 3 * triangle + 2);
      const az = positions[a + kz] - origin[kz];
      const bz = positions[b + kz] - origin[kz];
      const cz = positions[c + kz] - origin[kz];
      const ax = positions[a + kx] - origin[kx] - shearX * az;
      const ay = positions[a + ky] - origin[ky] - shearY * az;
      const bx = positions[b + kx] - origin[kx] - shearX * bz;
      const by = positions[b + ky] - origin[ky] - shearY * bz;
      const cx = positions[c + kx] - origin[kx] - shearX * cz;
      const cy = positions[c + ky] - origin[ky] - shearY * cz;
      const w = bx * cy - by * cx;
      const u = cx * ay - cy * ax;
      const v = ax * by - ay * bx;
      if ((w < 0 || u < 0 || v < 0) && (w > 0 || u > 0 || v > 0)) continue;

      const sum = w + u + v;
      const distance = (w * az + u * bz + v * cz) / sum / direction[kz];
      const front = sum * direction[kz] < 0;
      if (!(distance >= near && distance <= far) || side === (front ? 'back' : 'front')) continue;
      far = distance;
      hit = { distance, triangle, face: triangle, u: u / sum, v: v / sum, front };
    }
  }
  if (hit && offsets) hit.face = faceOfTriangle(offsets, hit.triangle);
  return hit;
}

function crossesBox(
  boxes: Float32Array,
  at: number,
  origin: ArrayLike<number>,
  direction: ArrayLike<number>,
  near: number,
  far: number,
): boolean {
  for (let axis = 0; axis < 3; axis++) {
    // A ray that lies in a side of the box gives NaN here, which narrows nothing.
    const inverse = 1 / direction[axis];
    const enter = (boxes[at + axis + (inverse < 0 ? 3 : 0)] - origin[axis]) * inverse;
    const leave = (boxes[at + axis + (inverse < 0 ? 0 : 3)] - origin[axis]) * inverse;
    if (enter > near) near = enter;
    if (leave < far) far = leave;
  }
  return near - SLACK * Math.abs(near) <= far;
}

function faceOfTriangle(offsets: Uint32Array, triangle: number): number {
  let low = 0;
  for (let high = offsets.length - 1; high - low > 1;) {
    const middle = (low + high) >>> 1;
    if (offsets[middle] - 2 * middle <= triangle) low = middle;
    else high = middle;
  }
  return low;
}
