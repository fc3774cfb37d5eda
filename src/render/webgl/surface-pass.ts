import { highlight, lightingOf, normalMatrix, STUDIO } from '../../scene/lighting.js';
import { materialOf, pointDiameter, valueMapping, type Material } from '../../scene/material.js';
import type { Run, Triangles } from '../../scene/surface.js';
import type { Uniforms } from './program.js';
import { painters } from '../painters.js';
import type { Pass } from './pass.js';
import { SURFACE_SHADERS } from './surface-shaders.js';

/** Points the shaders' inputs at the interleaved vertices, and binds the triangles. */
export function bindSurface({ gl, scene, resources }: Pass, indices: Uint32Array): void {
  const { vertices, stride, layout } = scene.surface;
  resources.buffer(gl.ARRAY_BUFFER, vertices);
  resources.buffer(gl.ELEMENT_ARRAY_BUFFER, indices);
  const inputs = [
    [0, 3, gl.FLOAT],
    [layout.normal, 4, gl.INT_2_10_10_10_REV],
    [layout.color, 4, gl.UNSIGNED_BYTE],
    [layout.uv, 2, gl.FLOAT],
    [layout.value, 1, gl.FLOAT],
  ] as const;
  inputs.forEach(([offset, size, type], location) => {
    if (offset === undefined) return gl.disableVertexAttribArray(location);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, type, type !== gl.FLOAT, 4 * stride, 4 * offset);
  });
}

/** Draws all that is solid, and returns the runs that still have see-through pixels to blend. */
export function drawSolid(pass: Pass, { indices, runs }: Triangles): Run[] {
  bindSurface(pass, indices);
  return runs.filter((run) => {
    const material = materialOf(pass.scene, run);
    const { translucent, cutoff, base, colors } = material;
    if (!translucent || colors || base[3] === 1)
      drawRun(pass, run, material, { alphas: [cutoff ?? 0.99, 2, 1] });
    return translucent && cutoff === undefined;
  });
}

/** `alphas` holds the least alpha to draw, the least not to draw, and a floor to raise it to. */
export function drawRun(pass: Pass, run: Run, material: Material, uniforms: Uniforms): void {
  const { gl, scene, pixelRatio } = pass;
  const { surface, look, view } = scene;
  const { spacing } = surface;
  const variant = {
    [lightingOf(scene)]: true,
    COLORS: material.colors,
    PICTURE: material.picture,
    VALUES: material.values,
    ALPHA: material.translucent,
    SECTION: look.section,
    POINTS: spacing,
    BACKFACES: look.backfaces === 'highlight',
  };
  pass.renderer.program(SURFACE_SHADERS, variant).use({
    modelView: view.modelView,
    projection: view.projection,
    normalMatrix: normalMatrix(scene).matrix,
    base: material.base,
    tint: material.tint,
    light: look.light ?? STUDIO.key,
    highlight: highlight(look.roughness),
    section: look.section,
    mapping: valueMapping(scene),
    points: spacing && [
      pointDiameter(scene) * (view.projection[15] || -view.modelView[14]) * pixelRatio,
      pixelRatio,
    ],
    ...uniforms,
  });
  painters.images?.bindImage(pass, material);
  if (spacing) gl.drawArrays(gl.POINTS, 0, surface.vertices.length / surface.stride);
  else drawTriangles(gl, run);
}

/** Firefox refuses more than 30 million indices in one call. */
const MOST_TRIANGLES = 8e6;

export function drawTriangles(gl: WebGL2RenderingContext, { first, count }: Run): void {
  for (let done = 0; done < count; done += MOST_TRIANGLES) {
    gl.drawElements(
      gl.TRIANGLES,
      3 * Math.min(count - done, MOST_TRIANGLES),
      gl.UNSIGNED_INT,
      12 * (first + done),
    );
  }
}
