import { axes } from './axes.js';
import { bounds } from './bounds.js';
import { edgeVectors } from './edge-vectors.js';
import { edgeLines } from './edges.js';
import { graticule } from './graticule.js';
import { faceNormalArrows, vertexNormalArrows } from './normals.js';
import { faceNumbers, vertexNumbers } from './numbers.js';
import type { Overlay, Subject } from './overlay.js';
import { vertexDots } from './vertices.js';

/** In the order of drawing. Where labels compete for room, a later overlay's win. */
const OVERLAYS = {
  edges: edgeLines,
  graticule,
  vertices: vertexDots,
  'edge-vectors': edgeVectors,
  'face-normals': faceNormalArrows,
  'vertex-normals': vertexNormalArrows,
  'face-numbers': faceNumbers,
  'vertex-numbers': vertexNumbers,
  problems: async (subject) => (await import('./problems.js')).problems(subject),
  bounds,
  axes,
} satisfies Record<string, (subject: Subject) => Overlay | Promise<Overlay>>;

export type OverlayName = keyof typeof OVERLAYS;

export function buildOverlays(subject: Subject, names: readonly OverlayName[]): Promise<Overlay[]> {
  const wanted = Object.entries(OVERLAYS).filter(([name]) => names.includes(name as OverlayName));
  return Promise.all(wanted.map(async ([, build]) => build(subject)));
}
