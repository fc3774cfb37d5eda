import type { Point, Texture } from '../geometry/mesh.js';
import type { Inspection } from '../geometry/inspect.js';
import type { RayTree } from '../geometry/ray-tree.js';
import { pixelsPerUnit, type View } from './camera.js';
import type { Level } from './levels.js';
import type { Model } from './model.js';
import type { Overlay } from './overlays/overlay.js';
import type { Surface, Triangles } from './surface.js';
import type { Range } from './values.js';

/** sRGB and alpha, from 0 to 1. */
export type Color = [r: number, g: number, b: number, a: number];

/** Keeps the points of unit space where ax + by + cz + d ≥ 0. */
export type Plane = [a: number, b: number, c: number, d: number];

/** A decoded texture. */
export interface Picture extends Pick<Texture, 'wrap' | 'nearest'> {
  image: ImageBitmap;
  /** A small copy that scripts can read. */
  thumbnail: ImageData;
  translucent: boolean;
}

/** A model with all that had to be built or fetched to draw it under the element's settings. */
export interface Figure {
  model: Model;
  surface: Surface;
  overlays: Overlay[];
  /** The radius, in unit space, of the model and its overlays. */
  reach: number;
  /** The `texture` attribute's picture. */
  texture?: Picture;
  /** The mesh's own pictures, by part. */
  pictures?: (Picture | undefined)[];
  /** Evenly spaced stops of the colour map, as RGBA bytes. */
  colormap?: Uint8Array;
  /** Present under a section, which is capped only where the mesh is closed. */
  inspection?: Inspection;
  /** Present where the CPU must know what hides what. */
  rays?: RayTree;
  /** Coarser triangles to draw while the mesh moves, finest first. */
  levels?: Level[];
}

/** What costs nothing to change. */
export interface Look {
  shading: 'auto' | 'smooth' | 'flat' | 'normals' | 'unlit' | 'wireframe';
  color: Color;
  /** Whether the mesh's own colours and textures come before `color`. */
  ownColors: boolean;
  /** A unit vector toward the light, in the eye's space. Absent: the studio. */
  light?: Point;
  roughness: number;
  backfaces: 'show' | 'hide' | 'highlight';
  section?: Plane;
  /** The values at the ends of the colour map. */
  range?: Range;
  /** The CSS `color`, and `font-family`. */
  ink: Color;
  font: string;
  edgeColor?: Color;
  lineWidth: number;
}

export interface Scene extends Figure {
  view: View;
  look: Look;
  /** Whether another picture follows at once, so that speed counts for more than the last pixel. */
  moving: boolean;
}

/** The coarsest triangles that are right to within a device pixel while the mesh moves, else all of them. */
export function chooseTriangles({ surface, levels, moving, view }: Scene, pixelRatio: number): Triangles {
  const pixels = pixelsPerUnit(view, 1) * pixelRatio;
  return (moving && levels?.findLast((level) => level.error * pixels < 1)) || surface;
}
