import { vec3 } from 'gl-matrix';
import { firstCorner } from '../../geometry/mesh.js';
import type { Surface } from '../surface.js';
import type { Subject } from './overlay.js';

const [a, b, c, normal, cross, mean, best] = Array.from({ length: 7 }, (): vec3 => [0, 0, 0]);

export function readPoint(out: vec3, { vertices, stride }: Surface, vertex: number): vec3 {
  return vec3.set(
    out,
    vertices[stride * vertex],
    vertices[stride * vertex + 1],
    vertices[stride * vertex + 2],
  );
}

/**
 * A point on each face: the mean of its corners, dropped onto the triangle beneath it, since a face
 * may be bent. Where it falls outside a concave face, the centre of the largest triangle stands in.
 */
export function faceCenters({ model: { mesh, stats }, surface }: Subject): Float32Array {
  const centers = new Float32Array(3 * stats.faces);
  for (let face = 0; face < stats.faces; face++) {
    const start = firstCorner(mesh.offsets, face);
    const end = firstCorner(mesh.offsets, face + 1);
    vec3.zero(mean);
    for (let corner = start; corner < end; corner++) {
      vec3.scaleAndAdd(mean, mean, readPoint(a, surface, mesh.indices[corner]), 1 / (end - start));
    }
    vec3.copy(best, mean);
    if (end - start > 3) dropOnto(surface, start - 2 * face, end - 2 * face - 2);
    for (let axis = 0; axis < 3; axis++) centers[3 * face + axis] = best[axis];
  }
  return centers;
}

function dropOnto(surface: Surface, firstTriangle: number, endTriangle: number): void {
  let largest = 0;
  for (let at = 3 * firstTriangle; at < 3 * endTriangle; at += 3) {
    // The corners, seen from the mean.
    vec3.subtract(a, readPoint(a, surface, surface.indices[at]), mean);
    vec3.subtract(b, readPoint(b, surface, surface.indices[at + 1]), mean);
    vec3.subtract(c, readPoint(c, surface, surface.indices[at + 2]), mean);
    vec3.cross(normal, vec3.subtract(normal, b, a), vec3.subtract(cross, c, a));
    const size = vec3.squaredLength(normal);
    if (size && Math.min(side(a, b), side(b, c), side(c, a)) > -1e-4 * size) {
      vec3.scaleAndAdd(best, mean, normal, vec3.dot(a, normal) / size);
      return;
    }
    if (size <= largest) continue;
    largest = size;
    vec3.scaleAndAdd(best, mean, vec3.add(a, a, vec3.add(b, b, c)), 1 / 3);
  }
}

function side(from: vec3, to: vec3): number {
  return vec3.dot(vec3.cross(cross, from, to), normal);
}
