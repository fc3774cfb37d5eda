import { placeLabels } from '../../scene/labels.js';
import type { Scene } from '../../scene/scene.js';
import { paintMarks } from './canvas.js';

/** Labels have a canvas of their own over the picture, where the browser sets them as real type. */
export function drawLabelLayer(canvas: HTMLCanvasElement, scene: Scene, width: number, height: number): void {
  // Setting the size also clears it.
  canvas.width = width;
  canvas.height = height;
  paintMarks(canvas.getContext('2d')!, scene, placeLabels(scene));
}
