import { castRay, type RayHit } from '../geometry/cast-ray.js';
import type { Point } from '../geometry/mesh.js';
import { isCapped } from './cap.js';
import { materialOf } from './material.js';
import { eyeOf } from './projection.js';
import type { Scene } from './scene.js';

/** A point this near behind a surface, in unit space, is taken to lie on it. */
const SKIN = 2e-3;

/** What a ray meets first: a face, or with no `hit`, the cap of a section. */
export interface Sighting {
  distance: number;
  hit?: RayHit;
}

export type Caster = (from: Point, direction: Point, far: number, any?: boolean) => Sighting | undefined;

/** Casts rays in unit space at the model as it is shown: cut, capped and culled. */
export function casterOf(scene: Scene): Caster {
  const { model, rays, look, inspection } = scene;
  const { mesh, corners, center, radius } = model;
  const [a, b, c, d] = look.section ?? [0, 0, 0, 1];
  const capped = isCapped(scene);
  const side = look.backfaces === 'hide' ? 'front' : undefined;
  const start: Point = [0, 0, 0];
  const step: Point = [0, 0, 0];

  return (from, direction, far, any) => {
    const kept = a * from[0] + b * from[1] + c * from[2] + d;
    const rate = a * direction[0] + b * direction[1] + c * direction[2];
    const crossing = -kept / rate;
    if (!rays || (kept < 0 && !(rate > 0 && crossing < far))) return undefined;
    for (let axis = 0; axis < 3; axis++) {
      start[axis] = center[axis] + radius * from[axis];
      step[axis] = radius * direction[axis];
    }
    const near = kept < 0 ? crossing : 0;
    if (near && capped) {
      // The ray crosses the plane inside the solid if the next face that it meets leads out.
      const next = castRay(rays, mesh, corners, start, step, { near, far: Infinity });
      if (next && next.front === inspection?.insideOut) return { distance: near };
    }
    const hit = castRay(rays, mesh, corners, start, step, {
      near,
      far: rate < 0 ? Math.min(far, crossing) : far,
      side,
      any,
    });
    return hit && { distance: hit.distance, hit };
  };
}

export type Sight = (x: number, y: number, z: number) => boolean;

/** Tells whether the eye sees a point of unit space, or the surface hides it. */
export function sightOf(scene: Scene): Sight {
  const seeThrough = scene.surface.runs.every((run) => {
    const { translucent, picture } = materialOf(scene, run);
    return translucent && !picture;
  });
  if (seeThrough || scene.look.shading === 'wireframe') return () => true;

  const cast = casterOf(scene);
  const [ex, ey, ez, ew] = eyeOf(scene.view) as number[];
  const from: Point = [0, 0, 0];
  const direction: Point = [0, 0, 0];
  return (x, y, z) => {
    direction[0] = x * ew - ex;
    direction[1] = y * ew - ey;
    direction[2] = z * ew - ez;
    const length = Math.hypot(direction[0], direction[1], direction[2]);
    // The ray starts at the eye, or just outside the model where the eye is farther.
    const distance = Math.min(ew ? length / ew : Infinity, 2 + scene.reach);
    for (let axis = 0; axis < 3; axis++) direction[axis] /= length;
    from[0] = x - distance * direction[0];
    from[1] = y - distance * direction[1];
    from[2] = z - distance * direction[2];
    return !cast(from, direction, distance - SKIN, true);
  };
}

/** Whether a section leaves a point in place. */
export function isKept({ look: { section } }: Scene, x: number, y: number, z: number): boolean {
  return !section || section[0] * x + section[1] * y + section[2] * z + section[3] >= 0;
}
