import { vec3 } from 'gl-matrix';
import type { Point } from '../geometry/mesh.js';
import type { Orbit } from '../scene/camera.js';
import { degrees, list, lowerCase, numbers, onOrOff, quantity } from './parsers.js';

export const DEFAULT_ORBIT: Orbit = { azimuth: 30, polar: 65, zoom: 1, distance: undefined };

/** A page that comes from `<model-viewer>` writes its lengths in `m`. */
const LENGTHS = { m: 1 };

/** Up to three words, of which `auto` and those left out come back `undefined`. */
function triple(value: unknown): (string | undefined)[] | undefined {
  const words = list(value);
  return words.length > 3 ? undefined : [0, 1, 2].map((i) => (words[i] === 'auto' ? undefined : words[i]));
}

export function parseOrbit(value: string): Orbit | undefined {
  const [azimuth = DEFAULT_ORBIT.azimuth, polar = DEFAULT_ORBIT.polar, far = '100%'] = triple(value) ?? [''];
  const length = quantity(far, { ...LENGTHS, '%': 0.01 });
  if (!(length > 0) || Number.isNaN(degrees(azimuth) + degrees(polar))) return undefined;
  const [zoom, distance] = far.endsWith('%') ? [length] : [1, length];
  return { azimuth: degrees(azimuth), polar: Math.min(Math.max(degrees(polar), 0), 180), zoom, distance };
}

export function parseTarget(value: unknown): (number | undefined)[] | undefined {
  const target = triple(value)?.map((word) => (word ? quantity(word, LENGTHS) : undefined));
  return target?.includes(NaN) || (list(value).length < 3 && lowerCase(value) !== 'auto')
    ? undefined
    : target;
}

export function parseLight(value: unknown): Point | 'studio' | undefined {
  if (lowerCase(value) === 'studio') return 'studio';
  const direction = numbers(value, 3);
  return direction?.some(Boolean) ? (vec3.normalize(direction, direction) as Point) : undefined;
}

/** Degrees a second about the up axis, or about x, y and z. */
export function parseSpin(value: unknown): number | Point | undefined {
  const rates = numbers(value, 3, degrees) as Point | undefined;
  const on = onOrOff('spin', value);
  return rates ?? numbers(value, 1, degrees)?.[0] ?? (on === undefined ? on : on ? 30 : 0);
}

export function parseTransform(value: string): Float32Array | undefined {
  // CSS wants the units that a bare angle or length leaves out.
  const withUnits = lowerCase(value)
    .replace(/(rotate[^)]*\d)\s*\)/g, '$1deg)')
    .replace(/(?:(skew)|translate)[^)]*\)/g, (call, skew) =>
      call.replace(/\d(?=\s*[,)])/g, skew ? '$&deg' : '$&px'),
    );
  try {
    return new DOMMatrix(withUnits).toFloat32Array();
  } catch {
    return undefined;
  }
}

export interface Section {
  axis: number;
  /** 1 cuts away what lies beyond the plane, and -1 what lies before it. */
  sign: number;
  /** A coordinate or, if `relative`, a share of the bounds. */
  place: number;
  relative: boolean;
}

export function parseSection(value: string): Section | undefined {
  const [side, where = '50%', extra] = list(value);
  const [, minus, letter] = /^(?:\+|(-))?([xyz])$/.exec(side) ?? [];
  const place = quantity(where, { '%': 0.01 });
  if (!letter || extra || Number.isNaN(place)) return undefined;
  return { axis: 'xyz'.indexOf(letter), sign: minus ? -1 : 1, place, relative: where.endsWith('%') };
}
