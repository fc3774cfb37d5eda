import type { MeshInput } from '../geometry/create-mesh.js';
import type { Mesh, Point } from '../geometry/mesh.js';
import type { ShapeName } from '../geometry/shapes/create-shape.js';
import type { OverlayName } from '../scene/overlays/index.js';
import type { Range, ValuesSource } from '../scene/values.js';
import {
  amount,
  degrees,
  keyword,
  list,
  lowerCase,
  numbers,
  onOrOff,
  parseValues,
  rule,
  size,
  text,
  toggle,
  within,
  type Numeric,
  type Rule,
  type Vector,
} from './parsers.js';
import {
  DEFAULT_ORBIT,
  parseLight,
  parseOrbit,
  parseSection,
  parseSpin,
  parseTarget,
  parseTransform,
  type Section,
} from './spatial-parsers.js';

type Maybe<Setting> = Setting | undefined;
type Files = Blob | readonly File[] | FileList;

const OVERLAYS: OverlayName[] = [
  'edges',
  'vertices',
  'vertex-normals',
  'face-normals',
  'edge-vectors',
  'vertex-numbers',
  'face-numbers',
  'graticule',
  'axes',
  'bounds',
  'problems',
];

/** What is shown. A bad value here is an error. */
export const CONTENT = {
  /**
   * A built-in shape.
   * @default torus, once `rows` or `columns` is given
   */
  shape: rule<ShapeName, Maybe<ShapeName>>('', undefined, (name) => lowerCase(name) as ShapeName),
  /**
   * A shape's cells along its profile, raised to its minimum.
   * @default by shape
   */
  rows: size(),
  /**
   * A shape's cells around the Y axis, raised to its minimum.
   * @default by shape
   */
  columns: size(),
  /**
   * A shape's main radius, or half a cube's side.
   * @default by shape
   */
  radius: size(),
  /**
   * The radius of a torus's or a knot's tube, or the thickness of a pipe's wall.
   * @default by shape
   */
  tube: size(),
  /**
   * The extent along Y of a cylinder, a pipe or a cone.
   * @default by shape
   */
  depth: size(),
  /** A model's URL. As a property also a `URL`, a `Blob`, a `File`, or a list of a model and its side files. */
  src: rule<string | URL | Files, (string | Blob)[]>('a URL, a Blob or a list of files', [], (src) => {
    if (typeof src === 'string' || src instanceof URL) return [String(src).trim()];
    const files = typeof src === 'object' && 'length' in src ? Array.from(src) : [src];
    return files.every((file) => typeof file?.arrayBuffer === 'function') ? files : undefined;
  }),
  /** The format of `src`. Rarely needed, since the content decides before the file's name. */
  format: keyword(['stl', 'obj', 'ply', 'off', 'gltf', '3mf']),
  /**
   * A `Mesh`, or anything that `createMesh` takes. Its arrays are never changed. Assigning it again rereads it.
   * @propertyOnly
   */
  mesh: rule<Mesh | MeshInput, Maybe<[MeshInput]>>('', undefined, (mesh) => [mesh]),
  /** The unit of a mesh that states none, for labels and `stats`. It scales nothing. */
  unit: keyword(['um', 'mm', 'cm', 'm', 'in', 'ft']),
  /**
   * `lazy` waits until the element is near the screen, or is asked for `ready` or a picture.
   * @default eager
   */
  loading: keyword(['eager', 'lazy'], 'eager'),
  /**
   * `use-credentials` sends cookies with requests to another origin.
   * @default anonymous
   */
  crossOrigin: keyword(['anonymous', 'use-credentials']),
};

/** How it looks. A bad value here, or under `CAMERA`, gives the default and a warning. */
export const LOOK = {
  /**
   * `auto`: the mesh's own normals, else smooth up to `crease`. `smooth`: computed vertex normals. `flat`: one
   * normal per polygon. `normals`: `auto`'s normal in view space, as RGB. `unlit`: the colour as it is.
   * `wireframe`: every edge, see-through.
   * @default auto
   */
  shading: keyword(['auto', 'smooth', 'flat', 'normals', 'unlit', 'wireframe'], 'auto'),
  /**
   * Degrees between two faces above which `auto` keeps their edge sharp.
   * @default 40
   */
  crease: amount(180, 40, degrees),
  /**
   * How much each face counts in a vertex normal.
   * @default angle
   */
  weighting: keyword(['angle', 'area', 'uniform'], 'angle'),
  /**
   * Any CSS colour, or `rainbow`: hue around Y, by column on a shape.
   * @default the mesh's own colours, else `--mesh-color`, else #ff8000
   */
  color: rule<string, Maybe<string>>('a CSS colour, rainbow', undefined, (color) =>
    lowerCase(color) === 'rainbow' ? 'rainbow' : CSS.supports('color', color) ? color : undefined,
  ),
  /** An image's URL, or `checker`. UV (0,0) is the image's top left. */
  texture: text(),
  /**
   * `studio`, or `"x y z"` toward one light in view space, under which a pixel is exactly colour × max(n·l, 0).
   * @default studio
   */
  light: rule<Vector, Point | 'studio'>('studio, "x y z"', 'studio', parseLight),
  /**
   * From 0, a tight white highlight, to 1, matte.
   * @default 0.5 in the studio, else 1
   */
  roughness: amount(1, undefined),
  /**
   * Faces seen from behind are lit like the front, culled, or drawn in a warning colour.
   * @default show
   */
  backfaces: keyword(['show', 'hide', 'highlight'], 'show'),
  /** What to colour by: the name of a field in the mesh, `x`, `y`, `z`, or a number for each vertex or face. */
  values: rule<ValuesSource, Maybe<[ValuesSource]>>('', undefined, (values) => [parseValues(values)]),
  /**
   * `viridis`, `plasma`, `inferno`, `magma`, `cividis`, `turbo`, `coolwarm`, `rdbu`, `spectral`, `blues`,
   * `greys`, or two or more CSS colours.
   * @default viridis
   */
  colormap: rule<string | readonly string[], string[]>('', ['viridis'], list),
  /**
   * `"min max"`: the values at the ends of the colour map.
   * @default the range of the values
   */
  range: rule<Vector, Maybe<Range>>('"min max"', undefined, (range) => numbers(range, 2) as Maybe<Range>),
  /**
   * Overlays, any of `edges`, `vertices`, `vertex-normals`, `face-normals`, `edge-vectors`, `vertex-numbers`,
   * `face-numbers`, `graticule`, `axes`, `bounds` and `problems`.
   */
  show: rule<string | readonly OverlayName[], OverlayName[]>(OVERLAYS.join(', '), [], (show) => {
    const names = list(show) as OverlayName[];
    return names.every((name) => OVERLAYS.includes(name)) ? names : undefined;
  }),
  /** `"x 40%"` or `"z 12.5"` cuts away what lies beyond that plane, and caps the cut. `-x` cuts the other side. */
  section: rule<string, Maybe<Section>>(
    'an axis and a place, as in "x 40%" or "-z 12.5"',
    undefined,
    parseSection,
  ),
};

export const CAMERA = {
  /**
   * Turns the mesh: on (30° a second about the up axis), degrees a second, or `"x y z"` in degrees a second.
   * @default off
   */
  spin: rule<boolean | Numeric | Vector, number | Point>(
    'true, false, degrees a second, "x y z"',
    0,
    parseSpin,
    {
      isSwitch: true,
      readBack: (spin) => (Number(spin) && spin !== true ? spin : (onOrOff('spin', spin) ?? spin)),
    },
  ),
  /** A CSS transform list: rightmost first, about the mesh's centre, with `1px` a unit and Y up. */
  transform: rule<string, Maybe<Float32Array>>('a CSS transform list', undefined, parseTransform),
  /**
   * Which of the mesh's axes points up. It moves the camera, never the coordinates.
   * @default z for STL and 3MF, else y
   */
  up: keyword(['y', 'z']),
  /**
   * Whether what is farther looks smaller.
   * @default perspective
   */
  projection: keyword(['perspective', 'orthographic'], 'perspective'),
  /**
   * `"azimuth polar distance"`. The distance is `auto`, a percentage of that, or in the mesh's units.
   * @default 30deg 65deg auto
   */
  cameraOrbit: rule('"azimuth polar distance", as in "30deg 65deg auto"', DEFAULT_ORBIT, parseOrbit),
  /**
   * `"x y z"`: the point that the camera looks at.
   * @default the mesh's centre
   */
  cameraTarget: rule<Vector, Maybe<number>[]>('"x y z"', [], parseTarget),
  /**
   * The vertical angle of view.
   * @default 30deg
   */
  fieldOfView: rule<Numeric, number>(
    '1deg to 170deg',
    30,
    (angle) => (lowerCase(angle) === 'auto' ? 30 : within(degrees(angle), 1, 170)),
    { readBack: (angle) => angle?.toString() },
  ),
  /** Elements with the same name share one camera, one scale and one automatic colour range. */
  sync: text(),
  /**
   * Turns off the visitor's control of the camera.
   * @default off
   */
  locked: toggle('locked'),
  /**
   * Adds a toolbar, with the mesh's facts.
   * @default off
   */
  controls: toggle('controls'),
  /**
   * The accessible name.
   * @default made from the content
   */
  alt: text(),
};

export const RULES = { ...CONTENT, ...LOOK, ...CAMERA };

export type PropertyName = keyof typeof RULES;

/** The element's properties, as a page sets them. */
export type Properties = {
  -readonly [Name in keyof typeof RULES]?: Parameters<(typeof RULES)[Name]['parse']>[0] | null;
};

/** The same, parsed, with every default filled in. */
export type Settings = {
  [Name in PropertyName]: (typeof RULES)[Name] extends Rule<never, infer Setting> ? Setting : never;
};

/** `crossOrigin` is one word in HTML, as on `<img>`. */
export function attributeName(name: string): string {
  return name.replace(/(?<!cross)[A-Z]/g, '-$&').toLowerCase();
}
