import { MeshError } from '../../geometry/mesh-error.js';
import type { Buffers } from './buffers.js';
import { item, whole, type Accessor, type Gltf, type Location } from './schema.js';

export type Numbers = Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array | Float32Array;

interface NumbersConstructor {
  new (length: number): Numbers;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Numbers;
  BYTES_PER_ELEMENT: number;
}

/** By `componentType`: the array, and the value that stands for 1 when it is normalized. */
const COMPONENTS = new Map<number, [NumbersConstructor, number]>([
  [5120, [Int8Array, 127]],
  [5121, [Uint8Array, 255]],
  [5122, [Int16Array, 32767]],
  [5123, [Uint16Array, 65535]],
  [5125, [Uint32Array, 4294967295]],
  [5126, [Float32Array, 1]],
]);
const SIZES = new Map(Object.entries({ SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }));

/** An accessor's numbers, without gaps. They are a view of the file where it has them so. */
export interface Values {
  data: Numbers;
  /** Numbers in an item. */
  size: number;
  /** The value that stands for 1. */
  one: number;
}

export function layoutOf({
  componentType,
  type,
  normalized,
}: Pick<Accessor, 'componentType' | 'type' | 'normalized'>): {
  Type: NumbersConstructor;
  size: number;
  one: number;
} {
  const [Type, most] = COMPONENTS.get(componentType) ?? [];
  const size = SIZES.get(type);
  if (Type && most && size) return { Type, size, one: normalized ? most : 1 };
  throw new MeshError('invalid', `an accessor has the unknown type ${type} of ${componentType}`);
}

export function countOf(json: Gltf, index: number): number {
  return whole(item(json.accessors, index, 'accessor').count, `the count of accessor ${index}`);
}

export async function readAccessor(json: Gltf, buffers: Buffers, index: number): Promise<Values> {
  const count = countOf(json, index);
  const accessor = json.accessors![index];
  const { Type, size, one } = layoutOf(accessor);

  async function read(
    { bufferView, byteOffset = 0 }: Location,
    Type: NumbersConstructor,
    size: number,
    count: number,
  ) {
    const width = Type.BYTES_PER_ELEMENT;
    buffers.reserve(count * size * width);
    if (bufferView === undefined || count === 0) return new Type(count * size);
    const view = await buffers.view(bufferView);
    const stride = whole(json.bufferViews![bufferView].byteStride || size * width, 'a stride');
    if (stride % width !== 0 || stride < size * width) {
      throw new MeshError('invalid', `accessor ${index} does not fit its stride of ${stride} bytes`);
    }
    const end = whole(byteOffset, `the offset of accessor ${index}`) + (count - 1) * stride + size * width;
    if (end > view.length) {
      const sizes = `its count of ${count} needs ${end} bytes, but its buffer view has ${view.length}`;
      throw new MeshError('truncated', `accessor ${index} is truncated: ${sizes}`);
    }
    return closeGaps(view.subarray(byteOffset, end), Type, size, count, stride / width);
  }

  let data = await read(accessor, Type, size, count);
  if (accessor.sparse) {
    const { indices, values } = accessor.sparse;
    const changes = whole(accessor.sparse.count, `the sparse count of accessor ${index}`);
    const items = await read(indices, layoutOf({ ...indices, type: 'SCALAR' }).Type, 1, changes);
    checkIndices(items, count, `sparse accessor ${index} uses item`);
    const replacements = await read(values, Type, size, changes);
    data = data.slice();
    for (let i = 0; i < changes; i++) {
      for (let k = 0; k < size; k++) data[size * items[i] + k] = replacements[size * i + k];
    }
  }
  return { data, size, one };
}

function closeGaps(bytes: Uint8Array, Type: NumbersConstructor, size: number, count: number, step: number) {
  const aligned = bytes.byteOffset % Type.BYTES_PER_ELEMENT === 0 ? bytes : new Uint8Array(bytes);
  const spread = new Type(aligned.buffer, aligned.byteOffset, bytes.length / Type.BYTES_PER_ELEMENT);
  if (step === size) return spread;
  const packed = new Type(count * size);
  for (let from = 0, to = 0; to < packed.length; from += step) {
    for (let k = 0; k < size; k++) packed[to++] = spread[from + k];
  }
  return packed;
}

export function checkIndices(
  data: Numbers,
  count: number,
  subject: string,
): asserts data is Uint8Array | Uint16Array | Uint32Array {
  if (!(data instanceof Uint32Array || data instanceof Uint16Array || data instanceof Uint8Array)) {
    throw new MeshError('invalid', `${subject} numbers that are not unsigned integers`);
  }
  for (let i = 0; i < data.length; i++) {
    if (data[i] >= count) throw new MeshError('invalid', `${subject} ${data[i]}, but there are ${count}`);
  }
}

/** Values as floats, `size` to an item. Floats come back as they are, so do not write to them. */
export function toFloats(values: Values, size: number, what: string): Float32Array {
  const { data, one } = values;
  if (values.size !== size) {
    throw new MeshError('invalid', `${what} has ${values.size} numbers an item, but needs ${size}`);
  }
  if (data instanceof Float32Array) return data;
  const floats = new Float32Array(data);
  if (one !== 1) for (let i = 0; i < floats.length; i++) floats[i] = Math.max(floats[i] / one, -1);
  return floats;
}
