import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import { once } from '../assembly/once.js';
import { toPath } from '../assembly/paths.js';
import type { SideFiles } from '../reader.js';
import { decodeMeshopt } from './meshopt.js';
import { item, whole, type ByteRange, type Gltf } from './schema.js';

/** A glTF file's bytes. Each source is opened or decoded once, and only if something shown needs it. */
export interface Buffers {
  view(index: number): Promise<Uint8Array>;
  open(uri: string): Promise<Uint8Array | undefined>;
  /** Counts bytes that are about to be unpacked against the limit, which holds for their sum. */
  reserve(bytes: number): void;
}

export function openBuffers(json: Gltf, binary: Uint8Array | undefined, sideFiles: SideFiles): Buffers {
  let unpacked = 0;
  const reserve = (bytes: number) => checkLimit('bytes', (unpacked += bytes));
  const open = once((uri: string) => sideFiles(isDataUrl(uri) ? uri : toPath(uri)));

  async function range({ buffer, byteOffset = 0, byteLength }: ByteRange) {
    const { uri } = item(json.buffers, buffer, 'buffer');
    const end = whole(byteOffset, "a buffer view's offset") + whole(byteLength, "a buffer view's length");
    checkLimit('bytes', end);
    const bytes = uri ? await open(uri) : binary;
    const isFile = uri && !isDataUrl(uri);
    const name = isFile ? `the buffer "${toPath(uri)}"` : `buffer ${buffer}`;
    if (!bytes) throw new MeshError(isFile ? 'network' : 'invalid', `${name} is missing or cannot be read`);
    if (end <= bytes.length) return bytes.subarray(byteOffset, end);
    throw new MeshError('truncated', `${name} is truncated: it needs ${end} bytes, but has ${bytes.length}`);
  }

  const view = once(async (index: number) => {
    const bufferView = item(json.bufferViews, index, 'buffer view');
    const { EXT_meshopt_compression, KHR_meshopt_compression } = bufferView.extensions ?? {};
    const meshopt = KHR_meshopt_compression ?? EXT_meshopt_compression;
    if (!meshopt) return range(bufferView);
    reserve(whole(meshopt.count, 'a meshopt count') * whole(meshopt.byteStride, 'a meshopt stride'));
    return decodeMeshopt(await range(meshopt), meshopt);
  });

  return { view, open, reserve };
}

export const isDataUrl = (uri: string): boolean => /^data:/i.test(uri);
