import type { Attribute, Mesh } from '../../geometry/mesh.js';
import { toColors } from '../colors.js';
import { finiteOrZero, fitsFloat } from '../scanner.js';
import { takeColumns, type Column, type Table } from './ply-table.js';

/** The names that exporters give each attribute's columns. */
const NORMALS = ['nx ny nz', 'normal_x normal_y normal_z'];
const UVS = ['s t', 'u v', 'texture_u texture_v', 'texture_s texture_t'];
const COLORS = ['red green blue', 'diffuse_red diffuse_green diffuse_blue', 'r g b'];
const ALPHAS = ['alpha', 'diffuse_alpha', 'a'];

type Attributes = Pick<Mesh, 'normals' | 'uvs' | 'colors'>;

/** Takes a table's normals, UVs and colours out of it. */
export function takeAttributes(table: Table, per: Attribute['per']): Attributes {
  const attributes: Attributes = {};
  const normals = takeAny(table, NORMALS);
  if (normals) attributes.normals = { per, data: interleave(normals) };

  const uvs = takeAny(table, UVS);
  if (uvs) {
    const data = interleave(uvs);
    for (let v = 1; v < data.length; v += 2) data[v] = 1 - data[v];
    attributes.uvs = { per, data };
  }

  const colors = takeAny(table, COLORS);
  if (colors) attributes.colors = colorsOf([...colors, ...(takeAny(table, ALPHAS) ?? [])], per);
  return attributes;
}

/** The columns that are left, by name. NaN marks a missing value, and so does any that no float holds. */
export function toFields(table: Table, per: Attribute['per']): [string, Attribute][] {
  return table.columns.map(({ name, data }) => {
    for (let row = 0; row < data.length; row++) if (!fitsFloat(data[row])) data[row] = NaN;
    return [name, { per, data: data instanceof Float32Array ? data : new Float32Array(data) }];
  });
}

/** Columns side by side as floats, with zero for what is not finite. */
function interleave(columns: Column[]): Float32Array {
  const size = columns.length;
  const result = new Float32Array(size * columns[0].data.length);
  columns.forEach(({ data }, k) => spread(data, result.subarray(k), size));
  return result;
}

function spread(data: Column['data'], into: Float32Array, step: number): void {
  for (let row = 0; row < data.length; row++) into[step * row] = finiteOrZero(data[row]);
}

function colorsOf(columns: Column[], per: Attribute['per']): Attribute<Uint8Array> {
  const channels = columns.map(({ data }) => data);
  const count = channels[0].length;
  if (columns.some(({ type }) => type !== 'uint8')) {
    const channelAt = (row: number, channel: number) =>
      channel < channels.length ? channels[channel][row] : NaN;
    return toColors(per, count, channelAt, columns[0].type.startsWith('float') ? 1 : 255);
  }

  // Bytes have no scale to find. An alpha of zero throughout was never filled.
  const data = new Uint8Array(4 * count).fill(255);
  for (const [k, channel] of channels.entries()) {
    if (k < 3 || channel.some(Boolean))
      for (let row = 0; row < count; row++) data[4 * row + k] = channel[row];
  }
  return { per, data };
}

function takeAny(table: Table, spellings: string[]): Column[] | undefined {
  for (const names of spellings) {
    const columns = takeColumns(table, names.split(' '));
    if (columns) return columns;
  }
  return undefined;
}
