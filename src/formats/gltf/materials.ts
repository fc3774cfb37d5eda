import type { Part, Texture, Wrap } from '../../geometry/mesh.js';
import { once } from '../assembly/once.js';
import { toPath } from '../assembly/paths.js';
import { isDataUrl, type Buffers } from './buffers.js';
import { clamp, linearToSrgb } from './colors.js';
import { item, numbers, type Gltf, type TextureTransform } from './schema.js';

const NEAREST = 9728;
const WRAPS = new Map<unknown, Wrap>([
  [33071, 'clamp'],
  [33648, 'mirror'],
]);

/** What a material means for a primitive. */
export interface Look extends Pick<Part, 'name' | 'color' | 'alpha'> {
  /** The attribute that holds the texture's coordinates. */
  uvSet: string;
  transform?: TextureTransform;
  texture?: () => Promise<Texture | undefined>;
}

/** Makes the function from a primitive's `material` to its look. */
export function openMaterials(json: Gltf, buffers: Buffers): (index: number | undefined) => Look {
  /** A copy, so that the mesh neither holds the whole file nor shares the caller's bytes. */
  const ownCopy = once((bytes: Uint8Array) => {
    buffers.reserve(bytes.length);
    return new Uint8Array(bytes);
  });
  const shared = new Map<string, Texture>();

  const textureOf = once(async (index: number) => {
    const { source: plain, sampler, extensions } = json.textures?.[index] ?? {};
    const source = plain ?? extensions?.EXT_texture_webp?.source ?? extensions?.EXT_texture_avif?.source;
    const { uri, bufferView, name } = json.images?.[source ?? -1] ?? {};
    const bytes = uri ? await buffers.open(uri) : await buffers.view(bufferView ?? -1).catch(() => undefined);
    if (!bytes?.length) return undefined;

    const { wrapS, wrapT, magFilter } = json.samplers?.[sampler ?? -1] ?? {};
    const wrap: [Wrap, Wrap] = [WRAPS.get(wrapS) ?? 'repeat', WRAPS.get(wrapT) ?? 'repeat'];
    const texture: Texture = {
      bytes: ownCopy(bytes),
      name: uri && !isDataUrl(uri) ? toPath(uri) : String(name ?? `image ${source}`),
      ...(wrap.some((mode) => mode !== 'repeat') && { wrap }),
      ...(magFilter === NEAREST && { nearest: true }),
    };
    // Exporters write a texture for each material, though many name one image.
    const key = [source, wrap, texture.nearest].join();
    return shared.get(key) ?? shared.set(key, texture).get(key);
  });

  return once((index) => {
    if (index === undefined) return { uvSet: 'TEXCOORD_0', alpha: 'opaque' };
    const material = item(json.materials, index, 'material');
    const { pbrMetallicRoughness: metal, alphaMode, alphaCutoff = 0.5 } = material;
    const gloss = material.extensions?.KHR_materials_pbrSpecularGlossiness;
    const info = gloss ? gloss.diffuseTexture : metal?.baseColorTexture;
    const transform = info?.extensions?.KHR_texture_transform;
    const factor = numbers(
      gloss ? gloss.diffuseFactor : metal?.baseColorFactor,
      [1, 1, 1, 1],
      'a base colour',
    );
    return {
      name: material.name,
      color: [linearToSrgb(factor[0]), linearToSrgb(factor[1]), linearToSrgb(factor[2]), clamp(factor[3])],
      alpha: alphaMode === 'BLEND' ? undefined : alphaMode === 'MASK' ? clamp(alphaCutoff) : 'opaque',
      uvSet: `TEXCOORD_${transform?.texCoord ?? info?.texCoord ?? 0}`,
      transform,
      texture: info ? () => textureOf(info.index) : undefined,
    };
  });
}

/** UVs with KHR_texture_transform applied, and 0 for the NaNs that exporters leave on unmapped vertices. */
export function transformUvs(uvs: Float32Array, transform: TextureTransform | undefined): Float32Array {
  if (!transform && allFinite(uvs)) return uvs;
  const [du, dv] = numbers(transform?.offset, [0, 0], "a texture's offset");
  const [su, sv] = numbers(transform?.scale, [1, 1], "a texture's scale");
  const [cos, sin] = [Math.cos(transform?.rotation ?? 0), Math.sin(transform?.rotation ?? 0)];
  const result = new Float32Array(uvs.length);
  for (let i = 0; i < uvs.length; i += 2) {
    result[i] = du + cos * su * uvs[i] + sin * sv * uvs[i + 1];
    result[i + 1] = dv - sin * su * uvs[i] + cos * sv * uvs[i + 1];
    if (!Number.isFinite(result[i] + result[i + 1])) result[i] = result[i + 1] = 0;
  }
  return result;
}

function allFinite(values: Float32Array) {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return Number.isFinite(sum);
}
