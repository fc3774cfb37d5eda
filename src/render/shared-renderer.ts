import type { Scene } from '../scene/scene.js';
import { Renderer } from './webgl/renderer.js';

// Browsers keep about 16 contexts and each is slow to start, so most elements share one and copy from it.
let shared: Renderer | undefined;
let idleTimer: ReturnType<typeof setTimeout>;
let refusedAt = -Infinity;

function forget(): void {
  shared?.dispose();
  shared = undefined;
}

/** A renderer on a new canvas. After a refusal the browser is not asked again for a few seconds. */
export function newRenderer(): Renderer | undefined {
  if (performance.now() < refusedAt + 5000) return undefined;
  // Not an OffscreenCanvas: WebKitGTK has no WebGL there.
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 1;
  const renderer = Renderer.on(canvas);
  if (!renderer) refusedAt = performance.now();
  return renderer;
}

export function joinShared(user: object): Renderer | undefined {
  if (shared?.gl.isContextLost()) forget();
  shared ??= newRenderer();
  shared?.join(user);
  return shared;
}

/** The context goes soon after its last user. */
export function leaveShared(user: object): void {
  if (!shared?.users.has(user)) return;
  shared.leave(user);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => shared?.users.size || forget(), 250);
}

/** The shared canvas grows to the largest picture, up to this side. A larger one is drawn in tiles. */
const TILE = 2048;

/** Draws a scene over the whole of a 2D canvas. False where there is no WebGL to draw it with. */
export function drawShared(user: object, scene: Scene, target: CanvasRenderingContext2D): boolean {
  const renderer = joinShared(user);
  if (!renderer) return false;
  const { canvas, gl } = renderer;
  const { width, height } = target.canvas;
  if (canvas.width < Math.min(width, TILE)) canvas.width = Math.min(width, TILE);
  if (canvas.height < Math.min(height, TILE)) canvas.height = Math.min(height, TILE);
  for (let left = 0; left < width; left += TILE) {
    for (let bottom = 0; bottom < height; bottom += TILE) {
      renderer.draw(user, scene, [-left, -bottom, width, height]);
      target.drawImage(canvas, left, height - bottom - canvas.height);
    }
  }
  return !gl.isContextLost();
}
