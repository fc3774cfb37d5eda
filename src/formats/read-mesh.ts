import { checkLimit } from '../geometry/limits.js';
import { MeshError, toMeshError } from '../geometry/mesh-error.js';
import type { Mesh } from '../geometry/mesh.js';
import { fileName, formatOfContent } from './detect.js';
import type { OpenFile } from './reader.js';
import { formatOfName, READERS, type Format } from './readers.js';
import { toSideFiles } from './side-files.js';

export type { Format };

export interface ReadOptions {
  /** The file's name, path or URL: for messages, and for the format where the content does not show it. */
  name?: string;
  /** Overrides what the content shows. */
  format?: Format;
  /** Opens the materials, textures and buffers that the model names. */
  open?: OpenFile;
}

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
    throw aboutFile(name, error);
  }
}

/** A failure as a `MeshError`, with the file's name in front. */
export function aboutFile(path: string, error: unknown): MeshError {
  const { code, message } = toMeshError(error);
  const file = fileName(path);
  return new MeshError(code, file ? `${file}${/^line \d/.test(message) ? ',' : ':'} ${message}` : message);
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

/** Node's `Buffer` is a `Uint8Array` whose `slice` does not copy, so readers never see one. */
function plainBytes(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}
