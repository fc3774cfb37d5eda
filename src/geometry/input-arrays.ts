import { MeshError } from './mesh-error.js';
import { faceCount, type Attribute, type Mesh } from './mesh.js';

/** Flat, typed, or nested with a row per item. */
export type Numbers = ArrayLike<number> | ArrayLike<ArrayLike<number>>;

/** A bare array is per vertex where its length fits, else per face, else per corner. */
export type AttributeInput = Numbers | Attribute<Numbers>;

export function invalid(message: string): MeshError {
  return new MeshError('invalid', message);
}

export function isList(input: unknown): input is Numbers {
  return Array.isArray(input) || (ArrayBuffer.isView(input) && 'length' in input);
}

/** The numbers in one run, and how long each row was if they came in rows. */
export function flatten(name: string, input: Numbers): { numbers: ArrayLike<number>; width?: number } {
  if (!isList(input)) throw invalid(`${name} must be an array of numbers`);
  if (!isList(input[0])) return { numbers: input as ArrayLike<number> };
  const rows = input as ArrayLike<ArrayLike<number>>;
  const width = rows[0].length;
  const numbers = new Float64Array(width * rows.length);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (row?.length !== width) throw invalid(`${name}[${at}] must hold ${width} numbers, as ${name}[0] does`);
    for (let k = 0; k < width; k++) numbers[width * at + k] = typeof row[k] === 'number' ? row[k] : NaN;
  }
  return { numbers, width };
}

/** Refuses NaN, what is no number, and what single precision cannot hold. */
export function checkFinite(name: string, numbers: ArrayLike<number>, width: number): void {
  for (let at = 0; at < numbers.length; at++) {
    const value = numbers[at];
    if (typeof value !== 'number' || !(Math.abs(value) < 3.4e38)) {
      const found = typeof value === 'string' ? `"${value as string}"` : value;
      throw invalid(`${name}: item ${Math.floor(at / width)} holds ${found}, but must hold finite numbers`);
    }
  }
}

/** Finds what an attribute is given per, and which of the allowed `widths` its items have. */
export function fitAttribute(
  name: string,
  input: AttributeInput,
  widths: number[],
  mesh: Mesh,
): Attribute<ArrayLike<number>> & { width: number } {
  const { per: stated, data } = isList(input) ? { per: undefined, data: input } : input;
  const { numbers, width: rowWidth } = flatten(name, data);
  const counts = { vertex: mesh.positions.length / 3, face: faceCount(mesh), corner: mesh.indices.length };
  const pers = (['vertex', 'face', 'corner'] as const).filter((per) => per === (stated ?? per));
  if (!pers.length) throw invalid(`${name} is per "${stated}", but must be per vertex, face or corner`);
  for (const per of pers) {
    const width = widths.find((w) => w === (rowWidth ?? w) && numbers.length === w * counts[per]);
    if (width) return { per, data: numbers, width };
  }
  const found = rowWidth ? `${data.length} rows of ${rowWidth}` : `${numbers.length} numbers`;
  const fits = pers.map((per) => `${per} (${counts[per]})`).join(' or ');
  throw invalid(`${name} has ${found}, but its length must be ${widths.join(' or ')} for each ${fits}`);
}

/** A scalar per vertex, face or corner. NaN and `null` stand for a missing value. */
export function toField(name: string, input: AttributeInput, mesh: Mesh): Attribute {
  const { per, data } = fitAttribute(name, input, [1], mesh);
  return {
    per,
    data: Array.isArray(data) ? Float32Array.from(data, (x: number) => x ?? NaN) : new Float32Array(data),
  };
}
