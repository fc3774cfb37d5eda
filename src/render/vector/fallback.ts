import { chooseTriangles, type Scene } from '../../scene/scene.js';
import { paintMarks } from './canvas.js';
import { capMarks } from './cap.js';
import { lineMarks } from './lines.js';
import { rasterOf } from './raster.js';
import { shaderOf } from './shade.js';
import { surfaceMarks } from './surface.js';

/** Canvas 2D fills about this many polygons in a frame, and this many in a moment. */
const MOST_MOVING = 4000;
const MOST_STILL = 30_000;

/** Draws the polygons that SVG would get or, where they are too many to fill, the map of which is in front. */
export function drawWithoutWebGL(context: CanvasRenderingContext2D, scene: Scene): void {
  const { stats } = scene.model;
  const many = (stats.faces || stats.vertices) > (scene.moving ? MOST_MOVING : MOST_STILL);
  const asPixels = many && scene.look.shading !== 'wireframe';
  if (asPixels) paintPixels(context, scene);
  const surface = asPixels ? capMarks(scene) : surfaceMarks(scene, scene.moving ? 1 : 2);
  paintMarks(context, scene, [...surface, ...lineMarks(scene)]);
}

function paintPixels(context: CanvasRenderingContext2D, scene: Scene): void {
  const { width, height } = context.canvas;
  const detail = scene.moving ? 1 : Math.max(2, width / scene.view.width);
  const triangles = chooseTriangles(scene, detail);
  const raster = rasterOf(scene, triangles, detail);
  raster.fill();

  const shade = shaderOf(scene, triangles);
  const image = new ImageData(raster.width, raster.height);
  const words = new Uint32Array(image.data.buffer);
  const shaded = new Uint32Array(raster.count);
  for (let sample = 0; sample < words.length; sample++) {
    const item = raster.items[sample];
    if (item < 0) continue;
    if (!shaded[item]) {
      const [r, g, b] = shade(item, 1, raster.facesAway(item));
      shaded[item] = (255 << 24) | ((255 * b + 0.5) << 16) | ((255 * g + 0.5) << 8) | (255 * r + 0.5);
    }
    words[sample] = shaded[item];
  }
  const canvas = document.createElement('canvas');
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  context.drawImage(canvas, 0, 0, width, height);
}
