import { placeLabels } from '../../scene/labels.js';
import type { Scene } from '../../scene/scene.js';
import { paintMarks } from './canvas.js';

/** Labels have a canvas of their own over the picture, where the browser sets them as real type. */
export function drawLabelLayer(canvas: HTMLCanvasElement, scene: Scene, width: number, height: number): void {
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d')!;
  // Chromium prints the clearing that comes with a size as an opaque box, but not this.
  context.reset();
  paintMarks(context, scene, placeLabels(scene));
}
