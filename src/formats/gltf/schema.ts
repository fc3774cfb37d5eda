import { MeshError } from '../../geometry/mesh-error.js';

/** The part of glTF 2.0's JSON that is read. A file may break these types, so values are checked in use. */
export interface Gltf {
  asset?: { version?: string };
  extensionsRequired?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: GltfNode[];
  skins?: { joints: number[]; inverseBindMatrices?: number }[];
  meshes?: { name?: string; primitives: Primitive[] }[];
  accessors?: Accessor[];
  bufferViews?: BufferView[];
  buffers?: { uri?: string; byteLength: number }[];
  materials?: Material[];
  textures?: { source?: number; sampler?: number; extensions?: Record<string, { source?: number }> }[];
  samplers?: { magFilter?: number; wrapS?: number; wrapT?: number }[];
  images?: { name?: string; uri?: string; bufferView?: number }[];
}

export interface GltfNode {
  children?: number[];
  mesh?: number;
  skin?: number;
  matrix?: number[];
  translation?: number[];
  rotation?: number[];
  scale?: number[];
  extensions?: {
    EXT_mesh_gpu_instancing?: { attributes: Record<string, number> };
    KHR_node_visibility?: { visible?: boolean };
  };
}

export interface Primitive {
  attributes: Record<string, number | undefined>;
  indices?: number;
  material?: number;
  mode?: number;
  extensions?: { KHR_draco_mesh_compression?: Draco };
}

export interface Draco {
  bufferView: number;
  attributes: Record<string, number | undefined>;
}

/** Where an accessor's numbers lie. */
export interface Location {
  bufferView?: number;
  byteOffset?: number;
}

export interface Accessor extends Location {
  componentType: number;
  type: string;
  count: number;
  normalized?: boolean;
  sparse?: { count: number; indices: Location & { componentType: number }; values: Location };
}

export interface ByteRange {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

export interface BufferView extends ByteRange {
  byteStride?: number;
  extensions?: { EXT_meshopt_compression?: Meshopt; KHR_meshopt_compression?: Meshopt };
}

export interface Meshopt extends ByteRange {
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

export interface Material {
  name?: string;
  alphaMode?: string;
  alphaCutoff?: number;
  pbrMetallicRoughness?: { baseColorFactor?: number[]; baseColorTexture?: TextureInfo };
  extensions?: {
    KHR_materials_pbrSpecularGlossiness?: { diffuseFactor?: number[]; diffuseTexture?: TextureInfo };
  };
}

export interface TextureInfo {
  index: number;
  texCoord?: number;
  extensions?: { KHR_texture_transform?: TextureTransform };
}

export interface TextureTransform {
  offset?: number[];
  rotation?: number;
  scale?: number[];
  texCoord?: number;
}

/** Follows an index into one of the file's lists. */
export function item<Item>(list: Item[] | undefined, index: number, what: string): Item {
  const found = Number.isInteger(index) && list?.[index];
  if (found) return found;
  throw new MeshError('invalid', `${what} ${index} is used, but there are ${list?.length ?? 0}`);
}

/** A count, a length or an offset. */
export function whole(value: number, what: string): number {
  if (Number.isInteger(value) && value >= 0) return value;
  throw new MeshError('invalid', `${what} is ${JSON.stringify(value)}, not a whole number`);
}

/** A list of finite numbers as long as its default. */
export function numbers<List extends number[]>(
  value: unknown[] | undefined,
  fallback: List,
  what: string,
): List {
  if (value === undefined || value === null) return fallback;
  if (Array.isArray(value) && value.length === fallback.length && value.every(Number.isFinite))
    return value as List;
  throw new MeshError('invalid', `${what} must be ${fallback.length} numbers`);
}
