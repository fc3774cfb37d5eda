import { gather, mapAttributes } from './attributes.js';
import { cutFaces } from './ears.js';
import type { Mesh } from './mesh.js';
import { renumber } from './weld.js';

/** Cuts each face of n corners into n − 2 triangles on the same vertices. Attributes and parts follow. */
export function triangulate(mesh: Mesh): Mesh {
  const { offsets, ...rest } = mesh;
  const corners = cutFaces(mesh);
  if (!offsets || !corners) return rest;

  const firstTriangle = (face: number) => offsets[face] - 2 * face;
  const faces = new Uint32Array(corners.length / 3);
  for (let face = 0, triangle = 0; triangle < faces.length; face++) {
    while (triangle < firstTriangle(face + 1)) faces[triangle++] = face;
  }

  const cut = mapAttributes(rest, ({ per, data }, width) => ({
    per,
    data: per === 'vertex' ? data : gather(data, width, per === 'face' ? faces : corners),
  }));
  cut.indices = renumber(corners, mesh.indices);
  cut.parts &&= cut.parts.map((part) => ({
    ...part,
    firstFace: firstTriangle(part.firstFace),
    faceCount: firstTriangle(part.firstFace + part.faceCount) - firstTriangle(part.firstFace),
  }));
  return cut;
}
