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

/** An accessor's numbers. They are mostly a view of the file: never write to them. */
export interface Values {
  data: Numbers;
  count: number;
  /** Numbers in an item. */
  size: number;
  /** Numbers from one item to the next. */
  step: number;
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
    if (bufferView === undefined || count === 0) return { data: new Type(count * size), step: size };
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
    const bytes = view.subarray(byteOffset, end);
    const aligned = bytes.byteOffset % width === 0 ? bytes : new Uint8Array(bytes);
    return { data: new Type(aligned.buffer, aligned.byteOffset, bytes.length / width), step: stride / width };
  }

  const values = { ...(await read(accessor, Type, size, count)), count, size, one };
  const { sparse } = accessor;
  if (!sparse) return values;

  const changes = whole(sparse.count, `the sparse count of accessor ${index}`);
  const { data: items } = await read(
    sparse.indices,
    layoutOf({ ...sparse.indices, type: 'SCALAR' }).Type,
    1,
    changes,
  );
  checkIndices(items, count, `sparse accessor ${index} uses item`);
  const from = await read(sparse.values, Type, size, changes);
  const data = values.data.slice();
  for (let i = 0; i < changes; i++) {
    for (let k = 0; k < size; k++) data[values.step * items[i] + k] = from.data[from.step * i + k];
  }
  return { ...values, data };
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
  const { data, count, step, one } = values;
  if (values.size !== size) {
    throw new MeshError('invalid', `${what} has ${values.size} numbers an item, but needs ${size}`);
  }
  if (data instanceof Float32Array && step === size) return data;
  const floats = new Float32Array(count * size);
  const scale = 1 / one;
  for (let k = 0; k < size; k++) {
    for (let from = k, to = k; to < floats.length; from += step, to += size) {
      const value = data[from] * scale;
      floats[to] = value < -1 && one > 1 ? -1 : value;
    }
  }
  return floats;
}
