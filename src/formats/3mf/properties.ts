import type { Part, Texture, Wrap } from '../../geometry/mesh.js';
import { once } from '../assembly/once.js';
import { toNumber, toNumbers, type Attributes, type Handlers } from './xml.js';

export type Color = NonNullable<Part['color']>;

/** What `pid` names: a list of colours, of texture coordinates, or of layers from other groups. */
export interface PropertyGroup {
  colors?: (Color | undefined)[];
  /** u and v for each property, with v from the top. */
  uvs?: number[];
  texture?: () => Texture | undefined;
}

const WRAPS = new Map<unknown, Wrap>([
  ['mirror', 'mirror'],
  ['clamp', 'clamp'],
  ['none', 'clamp'],
]);

/** `#RRGGBB` or `#RRGGBBAA`. Alpha 0 counts as opaque: exporters write it, and mean no invisible print. */
function parseColor(text = ''): Color | undefined {
  const digits = /^\s*#?(\w\w)(\w\w)(\w\w)(\w\w)?\s*$/.exec(text)?.slice(1);
  const [red, green, blue, alpha] = digits?.map((pair) => parseInt(pair, 16) / 255) ?? [];
  return red + green + blue >= 0 ? [red, green, blue, alpha || 1] : undefined;
}

/** The handlers for the resources that colour a model. They fill `groups`, by id. */
export function propertyHandlers(
  groups: Map<number, PropertyGroup>,
  openImage: (path: string) => Uint8Array | undefined,
): Handlers['elements'] {
  const textures = new Map<number, () => Texture | undefined>();
  const add = <Added extends PropertyGroup>({ id }: Attributes, added: Added) => {
    groups.set(toNumber(id, 'id'), added);
    return added;
  };
  const colorList = (element: string, attribute: string) => (attributes: Attributes) => {
    const { colors } = add(attributes, { colors: [] as (Color | undefined)[] });
    return { elements: { [element]: (item: Attributes) => void colors.push(parseColor(item[attribute])) } };
  };

  return {
    basematerials: colorList('base', 'displaycolor'),
    colorgroup: colorList('color', 'color'),

    texture2d({ id, path = '', tilestyleu, tilestylev, filter }) {
      const wrap = [tilestyleu, tilestylev].map((style) => WRAPS.get(style) ?? 'repeat') as [Wrap, Wrap];
      const load = () => {
        const bytes = openImage(path);
        return bytes?.length ? { bytes, name: path, wrap, nearest: filter === 'nearest' } : undefined;
      };
      textures.set(toNumber(id, 'id'), once<void, Texture | undefined>(load));
    },

    texture2dgroup(attributes) {
      const texture = () => textures.get(Number(attributes.texid))?.();
      const { uvs } = add(attributes, { uvs: [] as number[], texture });
      return { elements: { tex2coord: ({ u, v }) => void uvs.push(toNumber(u, 'u'), 1 - toNumber(v, 'v')) } };
    },

    compositematerials(attributes) {
      const bases = groups.get(Number(attributes.matid))?.colors;
      const ingredients = toNumbers(attributes.matindices, 'matindices').map((index) => bases?.[index]);
      const { colors } = add(attributes, { colors: [] as (Color | undefined)[] });
      return {
        elements: {
          composite: ({ values }) => void colors.push(mix(ingredients, toNumbers(values, 'values'))),
        },
      };
    },

    // Layers are not blended: the topmost texture shows, or else the topmost colour.
    multiproperties(attributes) {
      const layers = toNumbers(attributes.pids, 'pids').map((id) => groups.get(id));
      const textured = layers.findLastIndex((layer) => layer?.uvs);
      const shown = textured >= 0 ? textured : layers.length - 1;
      const { colors, uvs, texture } = layers[shown] ?? {};
      const own = add<PropertyGroup>(attributes, uvs ? { uvs: [], texture } : { colors: [] });
      const multi = ({ pindices }: Attributes) => {
        const index = toNumbers(pindices, 'pindices')[shown] ?? 0;
        own.colors?.push(colors?.[index]);
        own.uvs?.push(uvs?.[2 * index] ?? 0, uvs?.[2 * index + 1] ?? 0);
      };
      return { elements: { multi } };
    },
  };
}

/** The weighted mean of colours. */
function mix(colors: (Color | undefined)[], weights: number[]): Color | undefined {
  const sum = [0, 0, 0, 0];
  let total = 0;
  weights.forEach((weight, i) => {
    if (!colors[i] || weight <= 0) return;
    total += weight;
    colors[i].forEach((channel, k) => (sum[k] += weight * channel));
  });
  return total > 0 ? (sum.map((channel) => channel / total) as Color) : undefined;
}
