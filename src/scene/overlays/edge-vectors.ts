import { vec3 } from 'gl-matrix';
import { firstCorner } from '../../geometry/mesh.js';
import { faceNormals } from '../../geometry/normals.js';
import type { Color } from '../scene.js';
import { faceCenters, readPoint } from './face-centers.js';
import type { Lines, Overlay, Subject } from './overlay.js';
import { thin } from './thinning.js';

const COLORS: Color[] = [
  [0.85, 0.05, 0.25, 1],
  [0.45, 0.25, 0.95, 1],
];

/** On each face, the two edges from one corner whose cross product, first × second, points along its normal. */
export function edgeVectors(subject: Subject): Overlay {
  const { model, surface } = subject;
  const { indices, offsets } = model.mesh;
  const centers = faceCenters(subject);
  const normals = faceNormals(model.mesh);
  // Neighbours share their edges, so each face's arrows are drawn a little inside it.
  const inset = model.stats.faces > 1 ? 0.16 : 0;

  const triples = thin(subject, centers, 3, 400).kept.flatMap((face) => {
    const [center, normal] = [centers, normals].map((list) => list.subarray(3 * face, 3 * face + 3));
    const corners = Array.from(
      indices.subarray(firstCorner(offsets, face), firstCorner(offsets, face + 1)),
      (vertex) => vec3.lerp([0, 0, 0], readPoint([0, 0, 0], surface, vertex), center, inset),
    );
    const around = (i: number) => [corners[i], corners[(i + 1) % corners.length], corners.at(i - 1)!];
    const convex = corners.findIndex((_, i) => {
      const [at, next, last] = around(i);
      const cross = vec3.cross(
        [0, 0, 0],
        vec3.subtract([0, 0, 0], next, at),
        vec3.subtract([0, 0, 0], last, at),
      );
      return vec3.dot(cross, normal) > 0;
    });
    return convex < 0 ? [] : [around(convex)];
  });

  const weight = triples.length > 30 ? 1.2 : 2.4;
  const lines = COLORS.map((color, which): Lines => {
    const points = Float32Array.from(triples.flatMap((triple) => [...triple[0], ...triple[1 + which]]));
    return { points, shape: 'arrows', color, weight };
  });
  return { lines };
}
