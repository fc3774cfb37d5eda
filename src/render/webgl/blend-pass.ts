import { sortBackToFront } from '../../scene/depth-order.js';
import { materialOf } from '../../scene/material.js';
import type { Run } from '../../scene/surface.js';
import type { Pass } from './pass.js';
import { drawRun } from './surface-pass.js';

/** Blends the see-through pixels of some runs over what is solid, farthest triangle first. */
export function blend(pass: Pass, indices: Uint32Array, runs: Run[]): void {
  if (!runs.length) return;
  const { gl, scene } = pass;
  const sorted = sortBackToFront(scene, indices, runs);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, sorted.indices, gl.STREAM_DRAW);
  gl.enable(gl.BLEND);
  gl.depthMask(false);
  // Pixels that were drawn as solid are left out. Where none were drawn, none are.
  for (const run of sorted.runs) {
    const material = materialOf(scene, run);
    drawRun(pass, run, material, { alphas: [0.002, material.colors || material.picture ? 0.99 : 2, 0] });
  }
  gl.deleteBuffer(buffer);
}
