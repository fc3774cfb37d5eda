import { vec3 } from 'gl-matrix';
import { colorAt } from '../../scene/legend.js';
import { highlight, lightingOf, normalMatrix, STUDIO } from '../../scene/lighting.js';
import {
  BACKFACE_COLOR,
  materialOf,
  NO_VALUE_COLOR,
  valueMapping,
  type Material,
} from '../../scene/material.js';
import type { Color, Picture, Scene } from '../../scene/scene.js';
import { unpackNormal } from '../../scene/shading-normals.js';
import type { Triangles } from '../../scene/surface.js';

/** One colour for some consecutive triangles, or for a cloud's point. */
export type Shade = (first: number, count: number, away: boolean) => Color;

/** What the surface's shader does for a pixel, done once for the mean of a polygon's corners. */
export function shaderOf(scene: Scene, { indices, runs }: Triangles): Shade {
  const { surface, look, view, colormap } = scene;
  const { vertices, stride, layout, spacing } = surface;
  const words = new Int32Array(vertices.buffer);
  const materials = runs.map((run) => materialOf(scene, run));
  const [scale, shift] = valueMapping(scene);
  const toEyeSpace = normalMatrix(scene).matrix;
  const light = lightOf(scene);

  return (first, count, away) => {
    const corners = spacing ? [first] : indices.subarray(3 * first, 3 * (first + count));
    const mean = (read: (at: number) => number) => {
      let sum = 0;
      for (const vertex of corners) sum += read(stride * vertex);
      return sum / corners.length;
    };
    const paintOf = ({ base, values, colors, tint, picture, translucent, cutoff }: Material): Color => {
      if (values && colormap) {
        const value = mean((at) => vertices[at + layout.value!]);
        return value > 1e30 ? ([...NO_VALUE_COLOR, 1] as Color) : colorAt(colormap, value * scale + shift);
      }
      const own = (at: number, i: number) =>
        words[at + layout.color!]
          ? (((words[at + layout.color!] >> (8 * i)) & 255) / 255) * tint![i]
          : base[i];
      const [u, v] = picture ? [0, 1].map((i) => mean((at) => vertices[at + layout.uv! + i])) : [];
      const paint = base.map(
        (value, i) => (colors ? mean((at) => own(at, i)) : value) * (picture ? texel(picture, u, v, i) : 1),
      );
      return paint.with(
        3,
        !translucent ? 1 : cutoff === undefined ? paint[3] : Number(paint[3] >= cutoff),
      ) as Color;
    };
    const paint = paintOf(
      materials[
        Math.max(
          runs.findLastIndex((run) => run.first <= first),
          0,
        )
      ],
    );
    if (away && look.backfaces === 'highlight') paint.splice(0, 3, ...BACKFACE_COLOR);

    const place = [0, 1, 2].map((axis) => mean((at) => vertices[at + axis]));
    const normal = [0, 1, 2].map((axis) =>
      layout.normal ? mean((at) => unpackNormal(words[at + layout.normal!], axis)) : 0,
    );
    vec3.transformMat3(normal, normal, toEyeSpace);
    if (spacing && !vec3.length(normal))
      vec3.set(normal, 0, 0.8 * vec3.transformMat3([], place, toEyeSpace)[2] - 0.1, 0.6);
    vec3.scale(normal, vec3.normalize(normal, normal), (spacing ? normal[2] < 0 : away) ? -1 : 1);
    const eye = view.projection[15]
      ? [0, 0, 1]
      : vec3.negate(place, vec3.transformMat4(place, place, view.modelView));
    const lit = light(normal, vec3.normalize(eye, eye));
    return paint.map((value, i) => (i < 3 ? Math.min(lit(value, i), 1) : value)) as Color;
  };
}

/** For a normal and a direction to the eye, what becomes of each channel of the paint. */
function lightOf(scene: Scene): (normal: vec3, eye: vec3) => (paint: number, channel: number) => number {
  const lighting = lightingOf(scene);
  const { light = STUDIO.key, roughness } = scene.look;
  const [exponent, strength] = highlight(roughness);
  return (normal, eye) => {
    const cosine = Math.max(vec3.dot(normal, light), 0);
    const halfway = vec3.normalize([], vec3.add([], light, eye));
    const shine = strength * Math.max(vec3.dot(normal, halfway), 0) ** exponent * Math.min(4 * cosine, 1);
    switch (lighting) {
      case 'UNLIT':
        return (paint) => paint;
      case 'NORMALS':
        return (_, channel) => 0.5 * normal[channel] + 0.5;
      case 'LAMP':
        return (paint) => paint * cosine + shine;
      case 'MAP':
        return (paint) => paint * (STUDIO.mapFloor + (1 - STUDIO.mapFloor) * Math.max(normal[2], 0));
      case 'STUDIO': {
        const fill = STUDIO.fillStrength * Math.max(vec3.dot(normal, STUDIO.fill), 0);
        const diffuse = STUDIO.keyStrength * cosine + fill + STUDIO.sky + STUDIO.skyTilt * normal[1];
        const rim = STUDIO.rim * (1 - Math.abs(vec3.dot(normal, eye))) ** 6;
        return (paint) => {
          const lit = paint ** 2 * (diffuse + STUDIO.bounce * paint ** 2 * (1 - diffuse)) + shine;
          return Math.sqrt(lit + rim * (STUDIO.rimGrey - lit));
        };
      }
    }
  };
}

function texel(
  { thumbnail: { width, height, data }, wrap }: Picture,
  u: number,
  v: number,
  channel: number,
): number {
  const [column, row] = [u, v].map((place, axis) => {
    const size = axis ? height : width;
    const mode = wrap?.[axis];
    const inside =
      mode === 'clamp'
        ? place
        : mode === 'mirror'
          ? 1 - Math.abs((Math.abs(place) % 2) - 1)
          : place - Math.floor(place);
    return Math.min(Math.max(Math.floor(inside * size), 0), size - 1);
  });
  return data[4 * (row * width + column) + channel] / 255;
}
