import type { Part, Texture } from '../geometry/mesh.js';
import type { Picture } from '../scene/scene.js';
import { warn } from './settings.js';

const THUMBNAIL = 256;

export function context2D(side: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = side;
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

/** Premultiplied where alpha counts, so that the colour of clear texels does not bleed into their neighbours. */
export async function decode(source: ImageBitmapSource, opaque?: boolean): Promise<Picture> {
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
