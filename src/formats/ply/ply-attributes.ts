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
  if (colors) {
    const channels = [...colors, ...(takeAny(table, ALPHAS) ?? [])].map(({ data }) => data);
    const channelAt = (row: number, channel: number) =>
      channel < channels.length ? channels[channel][row] : NaN;
    attributes.colors = toColors(per, table.count, channelAt, colors[0].type.startsWith('float') ? 1 : 255);
  }
  return attributes;
}

/** The columns that are left, by name. A missing value, written as NaN, becomes the column's lowest. */
export function toFields(table: Table, per: Attribute['per']): [string, Attribute][] {
  return table.columns.map(({ name, data }) => {
    let lowest = Infinity;
    for (let row = 0; row < data.length; row++)
      if (data[row] < lowest && fitsFloat(data[row])) lowest = data[row];
    for (let row = 0; row < data.length; row++) if (!fitsFloat(data[row])) data[row] = finiteOrZero(lowest);
    return [name, { per, data: data instanceof Float32Array ? data : new Float32Array(data) }];
  });
}

function takeAny(table: Table, spellings: string[]): Column[] | undefined {
  for (const names of spellings) {
    const columns = takeColumns(table, names.split(' '));
    if (columns) return columns;
  }
  return undefined;
}

function interleave(columns: Column[]): Float32Array {
  const size = columns.length;
  const result = new Float32Array(size * columns[0].data.length);
  columns.forEach(({ data }, k) => {
    for (let row = 0; row < data.length; row++) result[size * row + k] = finiteOrZero(data[row]);
  });
  return result;
}
