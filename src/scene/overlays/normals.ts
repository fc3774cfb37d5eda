import { vec3 } from 'gl-matrix';
import { firstCorner } from '../../geometry/mesh.js';
import { faceNormals } from '../../geometry/normals.js';
import type { Color } from '../scene.js';
import { unpackNormal } from '../shading-normals.js';
import type { Surface } from '../surface.js';
import { faceCenters, readPoint } from './face-centers.js';
import { reachOf, type Overlay, type Subject } from './overlay.js';
import { thin } from './thinning.js';

const MOST_ARROWS = 1000;
const BLUE: Color = [0.1, 0.42, 1, 1];
const GREEN: Color = [0, 0.6, 0.36, 1];
const [from, to]: vec3[] = [vec3.create(), vec3.create()];

function edgeLength(surface: Surface, a: number, b: number): number {
  return vec3.distance(readPoint(from, surface, a), readPoint(to, surface, b));
}

export function faceNormalArrows(subject: Subject): Overlay {
  const { indices, offsets } = subject.model.mesh;
  const normals = faceNormals(subject.model.mesh);
  const meanEdge = (face: number) => {
    const corners = indices.subarray(firstCorner(offsets, face), firstCorner(offsets, face + 1));
    const edgeTo = (i: number) => edgeLength(subject.surface, corners[i], corners.at(i - 1)!);
    return corners.reduce((sum, _, i) => sum + edgeTo(i), 0) / corners.length;
  };
  return arrows(subject, faceCenters(subject), 3, GREEN, meanEdge, (face, axis) => normals[3 * face + axis]);
}

/** Read from the surface's buffer, so that they are the very normals that the shading uses. */
export function vertexNormalArrows(subject: Subject): Overlay {
  const { surface } = subject;
  const { vertices, stride, layout, indices } = surface;
  if (!layout.normal) return {};
  const lengths = new Float32Array(vertices.length / stride);
  const counts = new Uint32Array(lengths.length);
  for (let i = 0; i < indices.length; i++) {
    lengths[indices[i]] += edgeLength(surface, indices[i], indices[i % 3 === 2 ? i - 2 : i + 1]);
    counts[indices[i]]++;
  }
  const words = new Int32Array(vertices.buffer).subarray(layout.normal);
  const meanEdge = (vertex: number) => lengths[vertex] / counts[vertex] || 3 * (surface.spacing ?? 0);
  return arrows(subject, vertices, stride, BLUE, meanEdge, (vertex, axis) =>
    unpackNormal(words[stride * vertex], axis),
  );
}

function arrows(
  subject: Subject,
  feet: Float32Array,
  stride: number,
  color: Color,
  meanEdge: (item: number) => number,
  direction: (item: number, axis: number) => number,
): Overlay {
  const { kept, spacing } = thin(subject, feet, stride, MOST_ARROWS);
  const points = Float32Array.from(
    kept.flatMap((item) => {
      const length = Math.min(Math.max(0.6 * meanEdge(item), 0.9 * spacing), 0.45);
      const foot = [...feet.subarray(stride * item, stride * item + 3)];
      const tip = foot.map((value, axis) => value + length * direction(item, axis));
      return tip.some((value, axis) => value !== foot[axis]) ? [...foot, ...tip] : [];
    }),
  );
  return {
    lines: [{ points, shape: 'arrows', color, weight: kept.length > 100 ? 1.2 : 1.8 }],
    reach: reachOf(points),
  };
}
