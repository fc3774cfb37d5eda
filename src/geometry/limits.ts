import { MeshError } from './mesh-error.js';

export const LIMITS = {
  cells: 4_194_304,
  bytes: 2 ** 30,
  triangles: 25e6,
  vertices: 50e6,
  'levels of nesting': 256,
};

/** Refuses a count past its limit. Call it before the allocation. */
export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[what]) {
    const [found, limit] = [count, LIMITS[what]].map((n) => n.toLocaleString('en'));
    throw new MeshError('limit', `${found} ${what} is over the limit of ${limit}`);
  }
}
