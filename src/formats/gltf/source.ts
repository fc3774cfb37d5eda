import { once } from '../assembly/once.js';
import type { SideFiles } from '../reader.js';
import { readAccessor, toFloats, type Values } from './accessors.js';
import { openBuffers, type Buffers } from './buffers.js';
import { toSrgbBytes } from './colors.js';
import type { DracoModule } from './draco-decoder.js';
import { startDraco } from './draco.js';
import { openMaterials, type Look } from './materials.js';
import type { Gltf } from './schema.js';

/** An open glTF file. Whatever primitives may share is read on first use, and once. */
export interface Source {
  json: Gltf;
  buffers: Buffers;
  accessor: (index: number) => Promise<Values>;
  look: (material: number | undefined) => Look;
  draco: () => Promise<DracoModule>;
  asPositions: (values: Values) => Float32Array;
  asNormals: (values: Values) => Float32Array;
  asUvs: (values: Values) => Float32Array;
  asColors: (values: Values) => Uint8Array;
}

export function openSource(json: Gltf, binary: Uint8Array | undefined, sideFiles: SideFiles): Source {
  const buffers = openBuffers(json, binary, sideFiles);
  return {
    json,
    buffers,
    accessor: once((index) => readAccessor(json, buffers, index)),
    look: openMaterials(json, buffers),
    draco: once<void, Promise<DracoModule>>(startDraco),
    asPositions: once((values) => toFloats(values, 3, 'POSITION')),
    asNormals: once((values) => toFloats(values, 3, 'NORMAL')),
    asUvs: once((values) => toFloats(values, 2, 'TEXCOORD')),
    asColors: once((values) => toSrgbBytes(values)),
  };
}
