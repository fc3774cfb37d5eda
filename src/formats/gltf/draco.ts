import { checkLimit } from '../../geometry/limits.js';
import { MeshError } from '../../geometry/mesh-error.js';
import { layoutOf, type Values } from './accessors.js';
import type { Buffers } from './buffers.js';
import type { DracoModule } from './draco-decoder.js';
import type { Accessor } from './schema.js';
import { requireWebAssembly } from './webassembly.js';

/** Draco's names for each `componentType`. */
const TYPES: Record<number, string> = {
  5120: 'INT8',
  5121: 'UINT8',
  5122: 'INT16',
  5123: 'UINT16',
  5125: 'UINT32',
  5126: 'FLOAT32',
};

/** An attribute to decode: its id in the Draco data, and the accessor that gives its type. */
export interface Wanted {
  id: number;
  accessor: Accessor;
}

/** An instance serves one file: its heap never shrinks, and damaged data can leave it unusable. */
export async function startDraco(): Promise<DracoModule> {
  await requireWebAssembly('Draco');
  const { createDraco } = await import('./draco-decoder.js');
  return createDraco();
}

export function decodeDraco(
  draco: DracoModule,
  source: Uint8Array,
  wanted: (Wanted | undefined)[],
  buffers: Buffers,
): { indices: Uint32Array; attributes: (Values | undefined)[] } {
  checkLimit('triangles', claimedFaces(source));
  const damaged = (reason: string) => new MeshError('invalid', `the Draco data is damaged (${reason})`);

  /** Lends `use` some of the decoder's heap. */
  function borrow<Result>(length: number, use: (pointer: number) => Result): Result {
    const pointer = draco._malloc(length);
    if (!pointer) throw new MeshError('memory', 'out of memory in the Draco decoder');
    const result = use(pointer);
    draco._free(pointer);
    return result;
  }

  function copyOut(length: number, write: (length: number, pointer: number) => boolean) {
    buffers.reserve(length);
    return borrow(length, (pointer) => {
      if (!write(length, pointer)) throw damaged('an attribute does not match its accessor');
      return draco.HEAPU8.slice(pointer, pointer + length).buffer;
    });
  }

  try {
    const [decoder, input, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()];
    borrow(source.length, (pointer) => {
      draco.HEAPU8.set(source, pointer);
      input.Init(pointer, source.length);
      const status = decoder.DecodeBufferToMesh(input, mesh);
      if (!status.ok()) throw damaged(status.error_msg());
    });

    const corners = copyOut(12 * mesh.num_faces(), (...to) => decoder.GetTrianglesUInt32Array(mesh, ...to));
    const attributes = wanted.map((request) => {
      if (!request) return undefined;
      const { Type, size, one } = layoutOf(request.accessor);
      const attribute = decoder.GetAttributeByUniqueId(mesh, request.id);
      if (!attribute.ptr || attribute.num_components() !== size)
        throw damaged(`no attribute ${request.id} fits`);
      const type = draco[`DT_${TYPES[request.accessor.componentType]}`];
      const count = mesh.num_points();
      const buffer = copyOut(count * size * Type.BYTES_PER_ELEMENT, (...to) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, type, ...to),
      );
      return { data: new Type(buffer, 0, count * size), count, size, step: size, one };
    });
    for (const handle of [decoder, input, mesh]) draco.destroy(handle);
    return { indices: new Uint32Array(corners), attributes };
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? damaged('the decoder stopped') : error;
  }
}

/** The face count in a Draco 2.2 header, by which the decoder allocates. 0 where metadata comes first. */
function claimedFaces(source: Uint8Array): number {
  const [major, minor, , isEdgebreaker, , flags] = source.subarray(5, 11);
  if (major !== 2 || minor < 2 || flags & 0x80) return 0;
  let at = isEdgebreaker ? 12 : 11;
  const varint = () => {
    let value = 0;
    for (let scale = 1; at < source.length && scale < 2 ** 35; scale *= 128) {
      value += (source[at] & 0x7f) * scale;
      if (source[at++] < 0x80) break;
    }
    return value;
  };
  if (isEdgebreaker) varint(); // The vertex count.
  return varint();
}
