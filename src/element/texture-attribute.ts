import type { Picture } from '../scene/scene.js';
import { context2D, decode } from './pictures.js';
import { warn } from './settings.js';

const CHECKS = 8;

/** The `texture` attribute's picture, or none and a warning. */
export async function loadPicture(url: string, crossOrigin = 'anonymous'): Promise<Picture | undefined> {
  if (url.toLowerCase() === 'checker') return decode(checker());
  try {
    const image = Object.assign(new Image(), { crossOrigin, src: url });
    await image.decode();
    return await decode(image);
  } catch {
    return void warn(`the texture ${url.slice(0, 200)} could not be loaded`);
  }
}

function checker(): HTMLCanvasElement {
  const cell = 128;
  const context = context2D(CHECKS * cell);
  for (let row = 0; row < CHECKS; row++) {
    for (let column = 0; column < CHECKS; column++) {
      context.fillStyle = (row + column) % 2 ? '#f4f4f4' : '#3d4654';
      context.fillRect(column * cell, row * cell, cell, cell);
    }
  }
  return context.canvas;
}
