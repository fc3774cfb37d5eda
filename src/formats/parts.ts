import type { Mesh, Part } from '../geometry/mesh.js';

/** Where a part begins. It ends where the next one does. */
export type PartStart = Omit<Part, 'faceCount'>;

/** Leaves out parts that say nothing: any without faces, and all where no look or name sets one apart. */
export function toParts(starts: PartStart[], faceCount: number): Pick<Mesh, 'parts'> {
  const parts = starts
    .map((start, i) => ({ ...start, faceCount: (starts[i + 1]?.firstFace ?? faceCount) - start.firstFace }))
    .filter((part) => part.faceCount);
  return parts.some((part) => part.color ?? part.texture ?? part.name !== parts[0].name) ? { parts } : {};
}
