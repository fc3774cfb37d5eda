import type { Scene } from '../../scene/scene.js';
import type { Renderer } from './renderer.js';
import type { Resources } from './resources.js';

/** One picture in the making. */
export interface Pass {
  gl: WebGL2RenderingContext;
  renderer: Renderer;
  resources: Resources;
  scene: Scene;
  /** Device pixels to a CSS pixel. */
  pixelRatio: number;
}
