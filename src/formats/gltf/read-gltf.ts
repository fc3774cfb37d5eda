import { MeshError, toMeshError } from '../../geometry/mesh-error.js';
import { assemble } from '../assembly/assemble.js';
import type { Reader } from '../reader.js';
import { unpack } from './container.js';
import { readScene } from './nodes.js';
import { isLines } from './primitives.js';
import { openSource } from './source.js';

const SUPPORTED = [
  'EXT_mesh_gpu_instancing',
  'EXT_meshopt_compression',
  'EXT_texture_avif',
  'EXT_texture_webp',
  'KHR_draco_mesh_compression',
  'KHR_materials_pbrSpecularGlossiness',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
  'KHR_node_visibility',
  'KHR_texture_transform',
  // Exporters mark these as required too. They are about lighting, which the viewer does its own way.
  'KHR_lights_punctual',
  'KHR_materials_unlit',
];

/** Reads glTF 2.0, as JSON or as GLB. */
export const readGltf: Reader = async (bytes, sideFiles) => {
  try {
    const { json, binary } = unpack(bytes);
    const missing = (json.extensionsRequired ?? []).filter((name) => !SUPPORTED.includes(name));
    if (missing.length > 0) {
      throw new MeshError('unsupported', `the required extension ${missing.join(' and ')} is not supported`);
    }
    const scene = await readScene(openSource(json, binary, sideFiles));
    if (scene.vertices === 0 && json.meshes?.some((mesh) => mesh.primitives?.some(isLines))) {
      throw new MeshError('unsupported', 'the model has only lines, and needs triangles or points');
    }
    return { ...(await assemble(scene)), unit: 'm', up: 'y' };
  } catch (error) {
    // JSON of the wrong shape, such as a number in place of a list, fails where it is used.
    throw toMeshError(error);
  }
};
