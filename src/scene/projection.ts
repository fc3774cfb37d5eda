import { mat4, vec4 } from 'gl-matrix';
import type { View } from './camera.js';

/** The eye in unit space, as `xyzw`. Under an orthographic camera w is 0, and xyz points toward it. */
export function eyeOf({ modelView, projection }: View): vec4 {
  const inverse = mat4.invert(mat4.create(), modelView) ?? mat4.create();
  return vec4.transformMat4([0, 0, 0, 0], projection[15] ? [0, 0, 1, 0] : [0, 0, 0, 1], inverse);
}

/** From unit space to CSS pixels from the top left, with depth from -1 to 1, all still to be divided by w. */
export function screenMatrix({ modelView, projection, width, height }: View): mat4 {
  const matrix = mat4.identity([]);
  matrix[0] = matrix[12] = width / 2;
  matrix[13] = height / 2;
  matrix[5] = -height / 2;
  return mat4.multiply(matrix, mat4.multiply(matrix, matrix, projection), modelView);
}

/** Writes a point's x, y and depth on the screen into `out`. False where it is nearer than the camera can see. */
export function project(out: number[], m: mat4, x: number, y: number, z: number): boolean {
  const w = m[3] * x + m[7] * y + m[11] * z + m[15];
  out[0] = (m[0] * x + m[4] * y + m[8] * z + m[12]) / w;
  out[1] = (m[1] * x + m[5] * y + m[9] * z + m[13]) / w;
  out[2] = (m[2] * x + m[6] * y + m[10] * z + m[14]) / w;
  return w > 0 && out[2] >= -1;
}
