import { vec3 } from 'gl-matrix';
import type { Point } from '../geometry/mesh.js';
import type { Scene } from './scene.js';

/**
 * The studio, fixed to the camera: a key light from the upper left, a fill from the right, and a sky
 * that is brighter above. Strengths are in linear light. The shader and the vector renderer share it.
 */
export const STUDIO = {
  key: [-0.53, 0.56, 0.637] as Point,
  keyStrength: 0.72,
  fill: [0.8, -0.3, 0.52] as Point,
  fillStrength: 0.1,
  sky: 0.2,
  skyTilt: 0.13,
  /** Light that has met the surface once already. It keeps shadows rich, where they would turn muddy. */
  bounce: 0.16,
  /** At grazing angles the surface leans this far toward `rimGrey`, which parts it from a white page and a dark one. */
  rim: 0.3,
  rimGrey: 0.3,
  roughness: 0.5,
  /** Under a colour map, the brightness of a surface seen edge on. One that faces the viewer has 1. */
  mapFloor: 0.45,
};

/** The `[exponent, strength]` of the highlight. */
export function highlight(roughness: number): [number, number] {
  return [2 ** (8.5 - 7 * roughness), (1 - roughness) ** 2.6];
}

export type Lighting = 'STUDIO' | 'LAMP' | 'MAP' | 'NORMALS' | 'UNLIT';

export function lightingOf({ look, surface }: Scene): Lighting {
  if (look.shading === 'normals') return 'NORMALS';
  // Points without normals are shaded by depth only where no colour of their own gives them form.
  const flat =
    !surface.layout.normal && (surface.field || (look.ownColors && surface.layout.color) || look.light);
  if (look.shading === 'unlit' || flat) return 'UNLIT';
  return look.light ? 'LAMP' : surface.field ? 'MAP' : 'STUDIO';
}

/**
 * Takes normals from unit space to the eye's, and tells whether that is a mirror image. It is made of
 * cofactors, which exist even where a transform scales the mesh flat.
 */
export function normalMatrix({ view }: Scene): { matrix: number[]; mirrored: boolean } {
  const [x, y, z] = [0, 4, 8].map((start) => (view.modelView as Float32Array).subarray(start, start + 3));
  const columns = [vec3.cross([], y, z), vec3.cross([], z, x), vec3.cross([], x, y)];
  const mirrored = vec3.dot(x, columns[0]) < 0;
  return {
    matrix: columns.flatMap((column) => Array.from(column, (value) => (mirrored ? -value : value))),
    mirrored,
  };
}
