import { faceCount, type Attribute, type Mesh } from '../geometry/mesh.js';

/** The name of a field or an axis, or numbers. */
export type ValuesSource = string | ArrayLike<number> | Attribute<ArrayLike<number>>;

export type Range = [min: number, max: number];

/** What a legend says of the values on a surface. */
export interface Field {
  name?: string;
  range: Range;
  /** Added to the surface's floats, it gives the true values. */
  offset: number;
}

/** Stands for NaN, which shaders need not support. It outweighs any number that it is blended with. */
export const NO_VALUE = 1e38;

/** The values that `source` means on this mesh, or a warning. */
export function findValues(
  mesh: Mesh,
  source: ValuesSource,
): { values?: Attribute; field?: Field; warning?: string } {
  const { fields = {}, positions } = mesh;
  const counts = { vertex: positions.length / 3, face: faceCount(mesh), corner: mesh.indices.length };
  const names = [...Object.keys(fields), 'x', 'y', 'z'];
  const refuse = (reason: string) => ({ warning: `${reason}; this mesh has the fields ${names.join(', ')}` });

  let name: string | undefined;
  let found: Partial<Attribute<ArrayLike<number>>>;
  let origin = 0;
  if (typeof source === 'string') {
    name =
      names.find((known) => known === source) ??
      names.find((known) => known.toLowerCase() === source.toLowerCase());
    if (!name) return refuse(`values="${source}" is not a field`);
    const axis = Object.hasOwn(fields, name) ? -1 : 'xyz'.indexOf(name);
    found = axis < 0 ? fields[name] : { per: 'vertex', data: coordinates(positions, axis) };
    origin = mesh.origin?.[axis] ?? 0;
  } else found = 'data' in source ? source : { data: source };

  const { data = [], per = data.length === counts.vertex ? 'vertex' : 'face' } = found;
  if (!data.length || data.length !== counts[per]) {
    return refuse(
      `values has ${data.length} numbers, for ${counts.vertex} vertices and ${counts.face} faces`,
    );
  }

  let [min, max] = [Infinity, -Infinity];
  for (let i = 0; i < data.length; i++) {
    if (!isValue(data[i])) continue;
    if (data[i] < min) min = data[i];
    if (data[i] > max) max = data[i];
  }
  if (min > max) [min, max] = [0, 1];
  // Values such as timestamps differ only in digits that a float lacks.
  const shift = max - min < Math.abs(min) ? min : 0;
  const floats = new Float32Array(data.length);
  for (let i = 0; i < data.length; i++) floats[i] = isValue(data[i]) ? data[i] - shift : NO_VALUE;
  return {
    values: { per, data: floats },
    field: { name, range: [min + origin, max + origin], offset: origin + shift },
  };
}

function isValue(value: number): boolean {
  return typeof value === 'number' && Math.abs(value) < 1e30;
}

function coordinates(positions: Float32Array, axis: number): Float32Array {
  const data = new Float32Array(positions.length / 3);
  for (let i = 0; i < data.length; i++) data[i] = positions[3 * i + axis];
  return data;
}
