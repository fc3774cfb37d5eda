import { pixelsPerUnit } from './camera.js';
import type { Color, Picture, Scene } from './scene.js';
import type { Run } from './surface.js';

/** Where a run of triangles takes its colour from: `base`, replaced by any own colours times `tint`, times any picture. */
export interface Material {
  base: Color;
  /** Colour by the colour map alone. */
  values?: boolean;
  colors?: boolean;
  tint?: Color;
  picture?: Picture;
  /** Whether alpha counts. */
  translucent?: boolean;
  /** Cut out what has less alpha than this, and draw the rest solid. */
  cutoff?: number;
}

const WHITE: Color = [1, 1, 1, 1];

/** The first of `values`, `texture`, `color`, the mesh's own colours and the default colour. */
export function materialOf({ model, surface, look, texture, pictures }: Scene, run: Run): Material {
  if (surface.field || look.shading === 'normals') return { base: WHITE, values: !!surface.field };
  if (texture && surface.layout.uv)
    return { base: WHITE, picture: texture, translucent: texture.translucent };
  const base = look.color;
  if (!look.ownColors) return { base, translucent: base[3] < 1 };

  const { part = -1, tint } = run;
  const alpha = model.mesh.parts?.[part]?.alpha;
  const picture = surface.layout.uv ? pictures?.[part] : undefined;
  return {
    base: tint ?? (picture ? WHITE : base),
    tint: tint ?? WHITE,
    colors: !!surface.layout.color,
    picture,
    translucent:
      alpha !== 'opaque' && (run.translucent || (picture ? picture.translucent : !tint && base[3] < 1)),
    cutoff: typeof alpha === 'number' ? alpha : undefined,
  };
}

/** The colour of back faces under `backfaces="highlight"`. */
export const BACKFACE_COLOR = [0.9, 0.1, 0.55];

/** The colour of a value that is not a number. */
export const NO_VALUE_COLOR = [0.5, 0.5, 0.5];

/** The `[scale, shift]` that take a surface's floats to the colour map, from 0 to 1. */
export function valueMapping({ surface, look }: Scene): [number, number] {
  const [min, max] = look.range ?? [0, 1];
  return min === max ? [0, 0.5] : [1 / (max - min), ((surface.field?.offset ?? 0) - min) / (max - min)];
}

/** In CSS pixels, at the model's centre: the points of a sparse cloud stand apart, and those of a dense one close up. */
export function pointDiameter({ surface, view }: Scene): number {
  return 0.7 * surface.spacing! * pixelsPerUnit(view) + 1.4;
}

/** Whether no back face can show: the model is solid and opaque, and neither the camera nor a section cuts into it. */
export function hidesItsBack(scene: Scene): boolean {
  const { model, view, look, surface } = scene;
  return (
    !!model.solid &&
    view.whole &&
    !look.section &&
    !surface.runs.some((run) => materialOf(scene, run).translucent)
  );
}
