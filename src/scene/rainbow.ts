import type { Attribute } from '../geometry/mesh.js';
import type { Model } from './model.js';

/** HSV hue around Y: by column on a shape that has columns, else by each vertex's angle. */
export async function rainbowColors({ mesh, center, shape }: Model): Promise<Attribute<Uint8Array>> {
  const columns =
    shape && (await import('../geometry/shapes/create-shape.js')).shapeColumns(shape.name, shape.options);
  const { positions } = mesh;
  const data = new Uint8Array(4 * (columns?.length ?? positions.length / 3)).fill(255);
  for (let i = 0; 4 * i < data.length; i++) {
    const hue = columns
      ? columns[i]
      : 1 + Math.atan2(positions[3 * i] - center[0], positions[3 * i + 2] - center[2]) / (2 * Math.PI);
    for (let channel = 0; channel < 3; channel++) {
      const sector = (5 - 2 * channel + 6 * hue) % 6;
      data[4 * i + channel] = 255.5 - 255 * Math.max(0, Math.min(sector, 4 - sector, 1));
    }
  }
  return { per: columns ? 'face' : 'vertex', data };
}
