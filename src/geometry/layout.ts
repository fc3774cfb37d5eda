import { MeshError } from './mesh-error.js';

/** The names that a layout may hold, by the part of a mesh that they belong to. */
export const COMPONENTS = {
  positions: ['x', 'y', 'z'],
  normals: ['nx', 'ny', 'nz'],
  uvs: ['u', 'v'],
  colors: ['r', 'g', 'b', 'a'],
};

/** The names in a layout such as `'x y z nx ny nz'`: one for each number of an interleaved vertex. */
export function parseLayout(layout: string): string[] {
  const allowed = Object.values(COMPONENTS).flat();
  const names = String(layout)
    .trim()
    .toLowerCase()
    .split(/[\s,]+/);
  if (names.some((name, at) => !allowed.includes(name) || names.indexOf(name) < at)) {
    throw new MeshError(
      'invalid',
      `layout is "${layout}", but must list some of ${allowed.join(' ')}, each once`,
    );
  }
  return names;
}
