import type { Part, Texture } from '../geometry/mesh.js';
import type { Picture } from '../scene/scene.js';
import { warn } from './settings.js';

const THUMBNAIL = 256;
const CHECKS = 8;

function context2D(side: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = side;
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

/** Premultiplied where alpha counts, so that the colour of clear texels does not bleed into their neighbours. */
async function decode(source: ImageBitmapSource, opaque?: boolean): Promise<Picture> {
  const image = await createImageBitmap(source, { premultiplyAlpha: opaque ? 'none' : 'premultiply' });
  const context = context2D(THUMBNAIL);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, 0, 0, THUMBNAIL, THUMBNAIL);
  const thumbnail = context.getImageData(0, 0, THUMBNAIL, THUMBNAIL);
  let translucent = false;
  for (let i = 3; i < thumbnail.data.length && !opaque; i += 4) translucent ||= thumbnail.data[i] < 253;
  return { image, thumbnail, translucent };
}

/** Each part's picture. One that cannot be decoded leaves its part in its colour. */
export function decodeParts(parts: Part[]): Promise<(Picture | undefined)[]> {
  const [withAlpha, opaque] = [0, 1].map(() => new Map<Texture, Promise<Picture | undefined>>());
  return Promise.all(
    parts.map(async ({ texture, alpha }) => {
      if (!texture) return undefined;
      const { bytes, name = 'in the model', wrap, nearest } = texture;
      const known = alpha === 'opaque' ? opaque : withAlpha;
      const picture =
        known.get(texture) ??
        decode(new Blob([bytes as BlobPart]), alpha === 'opaque').then(
          (decoded) => ({ ...decoded, wrap, nearest }),
          () => void warn(`the texture ${name} is not an image that this browser reads`),
        );
      known.set(texture, picture);
      return picture;
    }),
  );
}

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
