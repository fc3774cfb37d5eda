import { MeshError, type MeshErrorCode } from '../../geometry/mesh-error.js';
import { CountedText } from '../counted-text.js';
import type { Scanner } from '../scanner.js';
import { SIZES, type PlyHeader, type ScalarType } from './ply-header.js';

/** A PLY body as a stream of numbers, whatever its encoding. */
export interface Values {
  /** The bytes still to read. */
  remaining(): number;
  /** The fewest bytes that a value can take. */
  leastSize(type: ScalarType): number;
  next(type: ScalarType): number;
  /** A list's length or a vertex's number. */
  nextWhole(type: ScalarType): number;
  endRow(): void;
  end(): void;
  fail(message: string, code: MeshErrorCode): never;
}

export function valuesOf(scanner: Scanner, { encoding, elements }: PlyHeader): Values {
  if (encoding !== 'ascii') return new BinaryValues(scanner, encoding === 'binary_little_endian');
  const rows = elements.reduce((sum, { count, properties }) => sum + (properties.length ? count : 0), 0);
  const text = new CountedText(scanner, rows);
  return {
    // The last value needs no space after it.
    remaining: () => scanner.bytes.length - scanner.at + 1,
    leastSize: () => 2,
    next: () => text.number(),
    nextWhole: () => text.wholeNumber(),
    endRow: () => text.endRow(),
    end: () => text.checkEnd(),
    fail: (message, code) => scanner.fail(message, code),
  };
}

class BinaryValues implements Values {
  private readonly view: DataView;
  private readonly length: number;
  private at: number;

  constructor(
    { bytes, at }: Scanner,
    private readonly isLittleEndian: boolean,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = bytes.length;
    this.at = at;
  }

  remaining(): number {
    return this.length - this.at;
  }

  leastSize(type: ScalarType): number {
    return SIZES[type];
  }

  next(type: ScalarType): number {
    const { view, isLittleEndian } = this;
    switch (type) {
      case 'float32':
        return view.getFloat32(this.take(4), isLittleEndian);
      case 'int32':
        return view.getInt32(this.take(4), isLittleEndian);
      case 'uint8':
        return view.getUint8(this.take(1));
      case 'uint32':
        return view.getUint32(this.take(4), isLittleEndian);
      case 'float64':
        return view.getFloat64(this.take(8), isLittleEndian);
      case 'uint16':
        return view.getUint16(this.take(2), isLittleEndian);
      case 'int16':
        return view.getInt16(this.take(2), isLittleEndian);
      case 'int8':
        return view.getInt8(this.take(1));
      case 'int64':
        return Number(view.getBigInt64(this.take(8), isLittleEndian));
      case 'uint64':
        return Number(view.getBigUint64(this.take(8), isLittleEndian));
    }
  }

  nextWhole(type: ScalarType): number {
    const value = this.next(type);
    return Number.isInteger(value)
      ? value
      : this.fail(`expected a whole number, but found ${value}`, 'invalid');
  }

  endRow(): void {}

  end(): void {}

  fail(message: string, code: MeshErrorCode): never {
    throw new MeshError(code, message);
  }

  private take(size: number): number {
    const { at } = this;
    if (at + size > this.length) {
      this.fail('the file is truncated: it holds fewer rows than its header counts', 'truncated');
    }
    this.at = at + size;
    return at;
  }
}
