import { STUDIO } from '../scene/lighting.js';
import { fromSource, type Model } from '../scene/model.js';
import type { Look, Plane } from '../scene/scene.js';
import type { Range } from '../scene/values.js';
import type { Settings } from './attributes.js';
import type { Section } from './spatial-parsers.js';
import type { Theme } from './theme.js';

/** The `color` attribute, where it is one colour. */
export function plainColor({ color }: Settings): string | undefined {
  return color === 'rainbow' ? undefined : color;
}

/** `range` is the automatic one. */
export function lookOf(settings: Settings, theme: Theme, model: Model, range: Range | undefined): Look {
  const { shading, backfaces, section } = settings;
  const light = settings.light === 'studio' ? undefined : settings.light;
  return {
    ...theme.read(plainColor(settings)),
    shading,
    backfaces,
    ownColors: !plainColor(settings),
    light,
    roughness: settings.roughness ?? (light ? 1 : STUDIO.roughness),
    section: section && planeOf(section, model),
    range: settings.range ?? range,
  };
}

function planeOf({ axis, sign, place, relative }: Section, model: Model): Plane {
  const { min, size } = model.stats;
  const at = relative ? min[axis] + place * size[axis] : place;
  const plane: Plane = [0, 0, 0, 0];
  plane[axis] = -sign;
  // A hair's breadth more keeps the faces that lie in the plane.
  plane[3] = sign * fromSource(model, [at, at, at])[axis] + 2e-5;
  return plane;
}
