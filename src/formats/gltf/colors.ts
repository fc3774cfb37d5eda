import { MeshError } from '../../geometry/mesh-error.js';
import type { Values } from './accessors.js';

export const clamp = (value: number): number => (value > 0 ? Math.min(value, 1) : 0);

export function linearToSrgb(linear: number): number {
  if (linear >= 1) return 1;
  return linear <= 0.0031308 ? 12.92 * clamp(linear) : 1.055 * linear ** (1 / 2.4) - 0.055;
}

/** The sRGB byte of every 16-bit linear value: a power for each vertex would be most of the reading time. */
let table: Uint8Array | undefined;

/** Linear RGB or RGBA as sRGB bytes. */
export function toSrgbBytes({ data, count, size, step, one }: Values): Uint8Array {
  if (size !== 3 && size !== 4) throw new MeshError('invalid', 'COLOR_0 must have 3 or 4 numbers an item');
  const srgb = (table ??= new Uint8Array(65536).map((_, i) => Math.round(255 * linearToSrgb(i / 65535))));
  const bytes = new Uint8Array(4 * count);
  for (let from = 0, to = 0; to < bytes.length; from += step, to += 4) {
    for (let k = 0; k < 3; k++) bytes[to + k] = srgb[(65535 * clamp(data[from + k] / one) + 0.5) | 0];
    bytes[to + 3] = size === 4 ? 255 * clamp(data[from + 3] / one) + 0.5 : 255;
    // Clear black would read as "no colour".
    if ((bytes[to] | bytes[to + 1] | bytes[to + 2] | bytes[to + 3]) === 0) bytes[to + 3] = 1;
  }
  return bytes;
}

/** RGBA bytes times a colour, as a part's would multiply them. */
export function multiplyColors(bytes: Uint8Array, color = [1, 1, 1, 1], opaque = false): Uint8Array {
  const result = new Uint8Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) {
    result[i] = opaque && i % 4 === 3 ? 255 : bytes[i] * color[i % 4] + 0.5;
  }
  return result;
}
