import type { Model } from '../model.js';
import type { Color } from '../scene.js';
import type { Surface } from '../surface.js';

/** Points are in unit space, and go in pairs unless `shape` says otherwise. */
export interface Lines {
  points: Float32Array;
  shape?: 'arrows' | 'dots' | 'triangles';
  /** `ink` is the CSS `color`, and `edge` the colour of edges. */
  color: Color | 'ink' | 'edge';
  /** A multiple of the line width. */
  weight?: number;
  /** The usual distance between these lines. They thin out where it comes to a few pixels. */
  spacing?: number;
  /** How strongly they show through the surface. */
  ghost?: number;
  /** Whether a section leaves them whole. */
  uncut?: boolean;
}

export interface Labels {
  points: Float32Array;
  /** One text for each point, or the number of the first. */
  texts: string[] | number;
  /** Whether a label stands beside its point, rather than on it. */
  beside?: boolean;
  /** Whether the points are alternatives, of which the best placed is labelled. */
  single?: boolean;
  uncut?: boolean;
}

/** Plain data that every renderer draws. */
export interface Overlay {
  lines?: Lines[];
  labels?: Labels[];
  /** Rows for the legend. */
  key?: { text: string; color?: Color }[];
  /** How far from the centre it extends, where that is past the model. */
  reach?: number;
}

export interface Subject {
  model: Model;
  surface: Surface;
  up: 'y' | 'z';
  unit?: string;
}

/** The distance from the centre to the farthest point. */
export function reachOf(points: Float32Array): number {
  let most = 0;
  for (let i = 0; i < points.length; i += 3)
    most = Math.max(most, Math.hypot(points[i], points[i + 1], points[i + 2]));
  return most;
}

/** The positions of some of the surface's vertices. The mesh's own have the same numbers there. */
export function pointsAt({ vertices, stride }: Surface, numbers: ArrayLike<number>): Float32Array {
  const points = new Float32Array(3 * numbers.length);
  for (let i = 0; i < numbers.length; i++) {
    for (let axis = 0; axis < 3; axis++) points[3 * i + axis] = vertices[stride * numbers[i] + axis];
  }
  return points;
}

export function unitArea({ stats, radius }: Model): number {
  return stats.area / radius ** 2;
}
