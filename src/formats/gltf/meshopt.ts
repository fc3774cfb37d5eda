import { MeshError } from '../../geometry/mesh-error.js';
import type { Meshopt } from './schema.js';
import { requireWebAssembly } from './webassembly.js';

/** The codec spends at least a byte on four channels of 256 vertices. */
const BEST_RATIO = 1024;

/** The strides that each mode and filter allows. The decoder trusts them, and overruns on others. */
const STRIDES: Record<string, ((stride: number) => boolean) | undefined> = {
  'ATTRIBUTES NONE': (stride) => stride > 0 && stride % 4 === 0 && stride <= 256,
  'ATTRIBUTES EXPONENTIAL': (stride) => stride > 0 && stride % 4 === 0 && stride <= 256,
  'ATTRIBUTES OCTAHEDRAL': (stride) => stride === 4 || stride === 8,
  'ATTRIBUTES COLOR': (stride) => stride === 4 || stride === 8,
  'ATTRIBUTES QUATERNION': (stride) => stride === 8,
  'TRIANGLES NONE': (stride) => stride === 2 || stride === 4,
  'INDICES NONE': (stride) => stride === 2 || stride === 4,
};

let loaded: typeof import('meshoptimizer/decoder') | undefined;

export async function decodeMeshopt(source: Uint8Array, meshopt: Meshopt): Promise<Uint8Array> {
  const { count, byteStride, mode, filter = 'NONE' } = meshopt;
  const damaged = () => new MeshError('invalid', 'the meshopt data is damaged');
  if (!STRIDES[`${mode} ${filter}`]?.(byteStride) || (mode === 'TRIANGLES' && count % 3 !== 0))
    throw damaged();
  if (count * byteStride > BEST_RATIO * source.length) throw damaged();

  if (!loaded) await requireWebAssembly('meshopt');
  const { MeshoptDecoder } = (loaded ??= await import('meshoptimizer/decoder'));
  await MeshoptDecoder.ready;
  const target = new Uint8Array(count * byteStride);
  try {
    MeshoptDecoder.decodeGltfBuffer(target, count, byteStride, source, mode, filter);
  } catch {
    throw damaged();
  }
  return target;
}
