import { MeshError, type MeshErrorCode } from '../../geometry/mesh-error.js';
import type { Numbers } from '../number-list.js';
import { SIZES, type ScalarType } from './ply-header.js';
import type { Values } from './ply-rows.js';

/** The numbers of a binary PLY body. */
export class BinaryValues implements Values {
  readonly isText = false;
  readonly length: number;
  /** The next byte to read. */
  at = 0;
  private readonly view: DataView;

  constructor(
    body: Uint8Array,
    private readonly isLittleEndian: boolean,
  ) {
    this.view = new DataView(body.buffer, body.byteOffset, body.length);
    this.length = body.length;
  }

  numberAt(at: number, type: ScalarType): number {
    const { view, isLittleEndian } = this;
    switch (type) {
      case 'float32':
        return view.getFloat32(at, isLittleEndian);
      case 'int32':
        return view.getInt32(at, isLittleEndian);
      case 'uint8':
        return view.getUint8(at);
      case 'uint32':
        return view.getUint32(at, isLittleEndian);
      case 'float64':
        return view.getFloat64(at, isLittleEndian);
      case 'uint16':
        return view.getUint16(at, isLittleEndian);
      case 'int16':
        return view.getInt16(at, isLittleEndian);
      case 'int8':
        return view.getInt8(at);
      case 'int64':
        return Number(view.getBigInt64(at, isLittleEndian));
      case 'uint64':
        return Number(view.getBigUint64(at, isLittleEndian));
    }
  }

  /** Fills `data` with `size` numbers from every `stride` bytes. */
  copyEvery<Data extends Numbers>(
    type: ScalarType,
    at: number,
    size: number,
    stride: number,
    data: Data,
  ): Data {
    const { view, isLittleEndian } = this;
    const { length } = data;
    const step = SIZES[type];
    const gap = stride - size * step;
    // The usual types have loops of their own, without a choice for each number.
    if (type === 'float32') {
      for (let i = 0; i < length; at += gap) {
        for (let k = 0; k < size; k++, at += 4) data[i++] = view.getFloat32(at, isLittleEndian);
      }
    } else if (type === 'int32' || (type === 'uint32' && data instanceof Uint32Array)) {
      for (let i = 0; i < length; at += gap) {
        for (let k = 0; k < size; k++, at += 4) data[i++] = view.getInt32(at, isLittleEndian);
      }
    } else if (type === 'uint8' && size === 1) {
      for (let i = 0; i < length; at += stride) data[i++] = view.getUint8(at);
    } else {
      for (let i = 0; i < length; at += gap) {
        for (let k = 0; k < size; k++, at += step) data[i++] = this.numberAt(at, type);
      }
    }
    return data;
  }

  /** Whether the number here stands `count` times, every `stride` bytes. */
  repeatsEvery(type: ScalarType, at: number, stride: number, count: number): boolean {
    const { view } = this;
    for (let first = at; first < at + SIZES[type]; first++) {
      const byte = view.getUint8(first);
      for (let row = 1; row < count; row++) if (view.getUint8(first + row * stride) !== byte) return false;
    }
    return true;
  }

  number(type: ScalarType): number {
    const { at } = this;
    this.at += SIZES[type];
    if (this.at > this.length) {
      this.fail('the file is truncated: it holds fewer rows than its header counts', 'truncated');
    }
    return this.numberAt(at, type);
  }

  wholeNumber(type: ScalarType): number {
    const value = this.number(type);
    return Number.isInteger(value)
      ? value
      : this.fail(`expected a whole number, but found ${value}`, 'invalid');
  }

  endRow(): void {}

  fail(message: string, code: MeshErrorCode): never {
    throw new MeshError(code, message);
  }
}
