import { checkLimit } from '../geometry/limits.js';
import { MeshError, toMeshError } from '../geometry/mesh-error.js';
import type { Mesh } from '../geometry/mesh.js';
import { fileName, formatOfContent } from './detect.js';
import { readObj } from './obj/read-obj.js';
import type { OpenFile, Reader } from './reader.js';
import { toSideFiles } from './side-files.js';
import { readStl } from './stl/read-stl.js';

export type Format = 'stl' | 'obj' | 'ply' | 'off' | 'gltf' | '3mf';

export interface ReadOptions {
  /** The file's name, path or URL: for messages, and for the format where the content does not show it. */
  name?: string;
  /** Overrides what the content shows. */
  format?: Format;
  /** Opens the materials, textures and buffers that the model names. */
  open?: OpenFile;
}

/** Each format's reader, under its file extension. All but the first two load on demand. */
const READERS: Record<Format, () => Reader | Promise<Reader>> = {
  stl: () => readStl,
  obj: () => readObj,
  ply: async () => (await import('./ply/read-ply.js')).readPly,
  off: async () => (await import('./off/read-off.js')).readOff,
  gltf: async () => (await import('./gltf/read-gltf.js')).readGltf,
  '3mf': async () => (await import('./3mf/read-3mf.js')).read3mf,
};

/** Reads a model file. It rejects only with a `MeshError`, and never changes or keeps `bytes`. */
export async function readMesh(
  bytes: Uint8Array | ArrayBuffer,
  { name = '', format, open }: ReadOptions = {},
): Promise<Mesh> {
  try {
    const file = plainBytes(bytes);
    checkLimit('bytes', file.length);
    const read = await READERS[await chooseFormat(file, name, format)]();
    const mesh = await read(file, toSideFiles(open));
    if (!mesh.positions.length) throw new MeshError('empty', 'the model is empty: it has no vertices');
    return mesh;
  } catch (error) {
    const { code, message } = toMeshError(error);
    const file = fileName(name);
    throw new MeshError(code, file ? `${file}${/^line \d/.test(message) ? ',' : ':'} ${message}` : message);
  }
}

/** Starts to fetch the reader that a file's name suggests, so that it downloads beside the model. */
export function preloadReader(name: string): void {
  const format = formatOfName(name);
  // A failure shows when the reader is needed.
  if (format) Promise.resolve(READERS[format]()).catch(() => {});
}

async function chooseFormat(bytes: Uint8Array, name: string, format?: Format): Promise<Format> {
  if (format && !Object.hasOwn(READERS, format)) {
    throw new MeshError('unsupported', `format "${format}" is not one of ${Object.keys(READERS).join(', ')}`);
  }
  const shown = formatOfContent(bytes);
  if (shown) return format ?? shown;
  const { diagnose } = await import('./diagnose.js');
  return diagnose(bytes, format ?? formatOfName(name));
}

function formatOfName(name: string): Format | undefined {
  const extension = fileName(name).toLowerCase().split('.').pop()!.replace('glb', 'gltf');
  return Object.hasOwn(READERS, extension) ? (extension as Format) : undefined;
}

/** Node's `Buffer` is a `Uint8Array` whose `slice` does not copy, so readers never see one. */
function plainBytes(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}
